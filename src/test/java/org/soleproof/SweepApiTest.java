package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.cli.Outcome;
import org.soleproof.result.BadInputException;
import org.soleproof.result.UndecidedException;

class SweepApiTest {
  private static final Options OPTIONS = Options.defaults();
  private static final Design THREES =
      Soleproof.parse("{family: packing, board: 3x5, pieces: pentominoes, choose: 3}");

  @Test
  void everyFindHasTheCountOfItsOwnDesign() {
    List<FoundSet> finds;
    try (SweepResult result = THREES.sweep().counting().run(OPTIONS)) {
      assertThat(result.complete()).isTrue();
      assertThat(result.sets()).isEqualTo(220);
      finds = result.finds(SetQuery.where("solvable").rankedBy("solutions"), OPTIONS);
      assertThat(finds).isNotEmpty().hasSize((int) (result.unique() + result.multiple()));
      assertThat(result.solutions())
          .contains(
              BigInteger.valueOf(
                  finds.stream().mapToLong(find -> find.solutions().orElseThrow()).sum()));
      assertThat(result.gallery(SetQuery.where("unique").first(2), OPTIONS)).contains("<svg");
    }
    for (FoundSet find : finds) {
      assertThat(find.pieces()).hasSize(3);
      assertThat(find.design().count().count()).isEqualTo(find.solutions().orElseThrow());
    }
  }

  @Test
  void shardsMergeToTheWholeSweep(@TempDir Path folder) {
    List<Path> shards = List.of(folder.resolve("1"), folder.resolve("2"));
    for (int i = 0; i < 2; i++) {
      THREES.sweep().boards("3x5", "4x4").store(shards.get(i)).shard(i + 1, 2).run(OPTIONS).close();
    }
    Soleproof.mergeSweeps(folder.resolve("all"), shards).close();
    try (SweepResult whole = THREES.sweep().boards("3x5", "4x4").run(OPTIONS);
        SweepResult part = Soleproof.openSweep(shards.get(0));
        SweepResult merged = Soleproof.openSweep(folder.resolve("all"))) {
      assertThat(part.complete()).isFalse();
      assertThat(part.unknown()).isPositive();
      assertThat(merged.boards()).containsExactly("3x5", "4x4");
      assertThat(List.of(merged.none(), merged.unique(), merged.multiple(), merged.unknown()))
          .containsExactly(whole.none(), whole.unique(), whole.multiple(), 0L);
      assertThat(merged.solutions()).isEmpty();
      assertThat(
              merged.finds(SetQuery.where("none").onAllBoards().onBoard("4x4").first(3), OPTIONS))
          .extracting(FoundSet::board)
          .containsExactly("4x4", "4x4", "4x4");
    }
  }

  @Test
  void faultsAreNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> SetQuery.where("uniqe"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("did you mean 'unique'");
    assertThatThrownBy(() -> Soleproof.openSweep(folder))
        .isInstanceOfSatisfying(
            BadInputException.class,
            refusal -> assertThat(refusal.file()).contains(folder.toString()));
    assertThatThrownBy(
            () -> THREES.sweep().boards("area:20-60").run(OPTIONS.withTimeout(Duration.ofNanos(1))))
        .isInstanceOf(UndecidedException.class);
  }

  @Test
  void whatWasIgnoredFollowsEveryFind(@TempDir Path store) {
    Design partial = Soleproof.parse(THREES.export("design") + "ignored: [a hinge]\n");
    partial.sweep().store(store).run(OPTIONS).close();
    try (SweepResult result = Soleproof.openSweep(store)) {
      assertThat(result.ignored()).containsExactly("a hinge");
      assertThat(result.finds(SetQuery.where("unique"), OPTIONS).get(0).design().ignored())
          .containsExactly("a hinge");
    }
    for (String form : List.of("--to=text", "--to=csv", "--to=design", "--to=gallery", "--json")) {
      Outcome finds = Outcome.run("", false, "finds", store.toString(), form);
      assertThat(finds.out() + finds.err()).as(form).contains("a hinge");
    }
  }

  @Test
  void aStoreThatDoesNotRecordWhatWasIgnoredIsResumed(@TempDir Path store) {
    THREES.sweep().store(store).run(OPTIONS).close();
    Design partial = Soleproof.parse(THREES.export("design") + "ignored: [a hinge]\n");
    try (SweepResult result = partial.sweep().store(store).run(OPTIONS)) {
      assertThat(result.complete()).isTrue();
    }
  }

  @Test
  void aPiecesNameCannotSteerTheTerminalThroughCsv(@TempDir Path store) {
    Soleproof.packing()
        .board(2, 1)
        .piece("a\u001b[2Jb", List.of("##"))
        .choose(1)
        .build()
        .sweep()
        .store(store)
        .run(OPTIONS)
        .close();
    assertThat(Outcome.run("", false, "finds", store.toString(), "--to=csv").out())
        .contains("a<U+001B>[2Jb");
  }
}
