package org.soleproof.released;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Prints what japicmp does not compare: the public API's record components, permitted subtypes and
 * enum constants. A further one breaks a caller's pattern or exhaustive switch. {@code .ci/gate}
 * runs this file on a release's jar and on today's.
 */
public final class ClosedTypes {
  /** The manual says that these may gain kinds. */
  private static final Set<String> GROWING =
      Set.of("org.soleproof.result.Evidence", "org.soleproof.result.Scope");

  private ClosedTypes() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    try (var jar = new JarFile(arguments[0])) {
      for (String entry : jar.stream().map(JarEntry::getName).toList()) {
        if (entry.matches("org/soleproof/(result/)?[^/]+\\.class")) {
          Class<?> type = Class.forName(entry.replace(".class", "").replace('/', '.'));
          List<String> members = members(type).toList();
          if (isPublic(type) && !members.isEmpty() && !GROWING.contains(type.getName())) {
            System.out.println(type.getName() + " has exactly " + members);
          }
        }
      }
    }
  }

  private static boolean isPublic(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && (type.getEnclosingClass() == null || isPublic(type.getEnclosingClass()));
  }

  private static Stream<String> members(Class<?> type) {
    if (type.isRecord()) {
      return Arrays.stream(type.getRecordComponents())
          .map(component -> component.getGenericType().getTypeName() + " " + component.getName());
    }
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants()).map(constant -> ((Enum<?>) constant).name());
    }
    return type.isSealed()
        ? Arrays.stream(type.getPermittedSubclasses()).map(Class::getSimpleName).sorted()
        : Stream.empty();
  }
}
