package org.soleproof.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.FilenameFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.Select;
import org.soleproof.Browser;
import org.soleproof.Soleproof;
import org.soleproof.result.Verdict;

/** Works the editor in a browser, as a designer would. Screenshots go to target/screenshots. */
class EditorTest {
  @TempDir static Path downloads;

  private static Server server;
  private static Browser browser;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.open(downloads);
    server = Server.start(0);
    browser.driver().get(server.address().toString());
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
      server.close();
    }
  }

  @AfterEach
  void nothingFailedOrLeftTheMachine() throws IOException {
    assertThat(browser.errors()).isEmpty();
    assertThat(browser.requests())
        .allMatch(address -> address.startsWith(server.address().toString()));
  }

  private static void showStart() {
    browser.await(() -> !browser.find("#verdict").getText().isEmpty());
    if (!browser.find("#start").isDisplayed()) {
      click("start-button");
    }
  }

  private static void begin(String blank) {
    showStart();
    click("blank-" + blank);
    settle();
  }

  /** Waits for the verdict, by when the drawing has been rebuilt. */
  private static void settle() {
    browser.await(() -> !browser.find("#verdict").getText().startsWith("Checking"));
  }

  private static WebElement element(String id) {
    return browser.find("[id='" + id + "']");
  }

  private static void click(String... ids) {
    for (String id : ids) {
      element(id).click();
      settle();
    }
  }

  private static void fill(String id, String text) {
    element(id).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.TAB);
    settle();
  }

  private static void choose(String id, String text) {
    new Select(element(id)).selectByVisibleText(text);
    settle();
  }

  private static void press(CharSequence... keys) {
    for (CharSequence key : keys) {
      browser.driver().switchTo().activeElement().sendKeys(key);
      settle();
    }
  }

  private static String text() {
    return element("text").getDomProperty("value");
  }

  private static void expect(String verdict) {
    settle();
    assertThat(element("verdict").getDomAttribute("class"))
        .as(element("verdict").getText() + "\n" + text())
        .isEqualTo("verdict " + verdict);
  }

  private static byte[] save(String kind, String extension) throws IOException {
    browser.find("[data-save=" + kind + "]").click();
    FilenameFilter wanted =
        (folder, name) -> name.endsWith(extension) && new File(folder, name).length() > 0;
    browser.await(() -> downloads.toFile().list(wanted).length > 0);
    Path file = downloads.resolve(downloads.toFile().list(wanted)[0]);
    byte[] content = Files.readAllBytes(file);
    Files.delete(file);
    return content;
  }

  private static void screenshot(String name) throws IOException {
    Files.write(
        Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
        browser.driver().getScreenshotAs(OutputType.BYTES));
  }

  private static void repairReloadAndSave(String name) throws IOException {
    expect("multiple");
    browser.await(() -> !browser.all("#repair1").isEmpty());
    assertThat(browser.all("[data-place]")).isNotEmpty();
    screenshot(name);
    click("repair1");
    expect("unique");
    assertThat(browser.all("[data-place]")).isEmpty();
    String repaired = text();
    browser.driver().navigate().refresh();
    browser.await(() -> text().equals(repaired));
    expect("unique");
    assertThat(Soleproof.parse(new String(save("design", ".yaml"), UTF_8)).check())
        .isInstanceOf(Verdict.Unique.class);
    click("undo");
    expect("multiple");
    click("redo");
    assertThat(text()).isEqualTo(repaired);
  }

  @Test
  void packing() throws IOException {
    begin("packing");
    fill("piece0-count", "2");
    expect("none");
    click("add-piece", "piece1-0-r1c2");
    fill("piece1-count", "3");
    repairReloadAndSave("packing");
  }

  @Test
  void solidPacking() throws IOException {
    begin("packing");
    fill("width", "2");
    fill("height", "2");
    fill("layers", "2");
    fill("piece0-count", "2");
    click("piece0-layer", "piece0-1-L2r1c1");
    expect("unique");
    screenshot("solid");
  }

  @Test
  void untouchable() throws IOException {
    begin("packing");
    fill("piece0-count", "2");
    fill("width", "5");
    choose("touch", "nowhere");
    click("board-0-r1c1");
    repairReloadAndSave("untouchable");
  }

  @Test
  void aGenreWithoutADrawingOfItsOwn() throws IOException {
    begin("galaxies");
    fill("text", "{family: slitherlink, grid: ['3 3 .', '. . .']}");
    browser.await(() -> element("verdict").getDomAttribute("class").endsWith("multiple"));
    repairReloadAndSave("slitherlink");
  }

  @Test
  void galaxiesByKeyboard() throws IOException {
    begin("galaxies");
    fill("width", "3");
    fill("height", "3");
    click("mode-black", "grid-r2c2", "mode-white", "grid-r1c2");
    for (Keys across : List.of(Keys.LEFT, Keys.RIGHT)) {
      press(Keys.DOWN, Keys.DOWN, across, across, Keys.SPACE);
    }
    press(Keys.UP, Keys.UP, Keys.RIGHT, Keys.RIGHT, Keys.SPACE);
    repairReloadAndSave("galaxies");
    assertThat(new String(save("svg", ".svg"), UTF_8)).startsWith("<svg");
    assertThat(new String(save("report", ".html"), UTF_8)).contains("exactly one solution");
    assertThat(new String(save("certificate", ".zip"), ISO_8859_1))
        .startsWith("PK")
        .contains("certificate.json");
    browser.find("[data-save=link]").click();
    browser.await(() -> !browser.all("#notice a").isEmpty());
    assertThat(Soleproof.parse(browser.find("#notice a").getText()).check())
        .isInstanceOf(Verdict.Unique.class);
  }

  @Test
  void aPaintedPictureIsDesigned() {
    begin("galaxies");
    fill("width", "3");
    fill("height", "2");
    click("mode-paint", "grid-r1c1", "grid-r2c1", "grid-r2c2", "design");
    browser.await(() -> text().replace("galaxies", "").contains("x"));
    expect("unique");
    assertThat(Soleproof.parse(text()).check().solutions().get(0).overlays().get("picture"))
        .containsExactly("#..", "##.");
  }

  @Test
  void sudoku() throws IOException {
    begin("sudoku");
    choose("size", "4, boxes 2x2");
    click("cell-R1C1");
    press("1", Keys.RIGHT, "2", Keys.DOWN, Keys.DOWN, "1");
    click("cell-R4C3");
    press(Keys.RIGHT, Keys.SPACE);
    fill("clue-value", "3");
    click("add-clue");
    assertThat(text()).contains("killer 3 at R4C3 R4C4");
    repairReloadAndSave("sudoku");
  }

  @Test
  void anOblongGridWithUnknownsTakesGivens() {
    begin("sudoku");
    fill(
        "text",
        "{family: latin, size: 3x2, digits: 0-3, unknowns: {spare: 1}, clues: [rule spare = R2C3]}");
    click("cell-R2C3");
    press("0");
    click("cell-spare");
    press("1");
    expect("multiple");
    assertThat(text()).contains("givens: |\n  . . .\n  . . 0\n", "rule spare = R2C3");
  }

  @Test
  void words() throws IOException {
    begin("words");
    fill("words", "CAT DOG PIN HEM SKY");
    choose("rule", "share no letter");
    choose("diagram", "a ring");
    click("node-1");
    choose("fix", "CAT");
    repairReloadAndSave("words");
  }

  @Test
  void theFileDrivesTheDrawingAndAFaultInItLosesNothing() {
    begin("packing");
    fill("text", "{family: packing, name: <b>, board: 2x1, pieces: [{name: <i>, shape: '##'}]}");
    expect("unique");
    assertThat(browser.all("[id^=board-0-]")).hasSize(2);
    assertThat(browser.all("b, i")).isEmpty();
    fill("text", "famly: packing");
    expect("error");
    assertThat(element("verdict").getText())
        .startsWith("The design, line 1")
        .contains("did you mean 'family'");
    assertThat(text()).isEqualTo("famly: packing");
  }

  @Test
  void whatWasIgnoredStaysInTheVerdictThroughRepairsEditsAndReloads() throws IOException {
    showStart();
    browser
        .find("#paste input")
        .sendKeys(
            "{\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],\"ruleset\":\"Corners are <b>odd.\"}",
            Keys.ENTER);
    browser.await(() -> text().contains("ignored:"));
    expect("multiple partial");
    browser.await(() -> !browser.all("#repair1").isEmpty());
    click("repair1");
    browser.driver().navigate().refresh();
    browser.await(() -> browser.find("#verdict").getText().contains("exactly one"));
    expect("unique partial");
    browser.find("[data-save=link]").click();
    browser.await(() -> element("notice").getText().contains("the export lacks"));
    screenshot("ignored");
    click("diagonals", "dismiss");
    assertThat(element("verdict").getText()).endsWith("the rules text 'Corners are <b>odd.'.");
  }

  @Test
  void linksFilesAndTheGalleryOpen(@TempDir Path folder) throws IOException {
    showStart();
    browser.await(() -> !browser.all("#gallery button").isEmpty());
    screenshot("start");
    browser.all("#gallery button").stream()
        .filter(entry -> entry.getText().equals("Heart"))
        .findFirst()
        .orElseThrow()
        .click();
    expect("unique");
    showStart();
    browser.find("#paste input").sendKeys("https://puzz.link/p?tentaisho/3/3/he33ee", Keys.ENTER);
    browser.await(() -> !text().contains("Heart"));
    expect("multiple");
    showStart();
    element("upload")
        .sendKeys(
            Files.writeString(
                    folder.resolve("mine.yaml"),
                    "# mine\r\nfamily: packing\r\nboard: 3x3x3\r\npieces: soma\r\n",
                    UTF_16)
                .toString());
    browser.await(() -> text().startsWith("# mine"));
    expect("multiple");
  }

  @Test
  void aLongCountShowsProgressAndStops() {
    begin("sudoku");
    click("count");
    browser.await(() -> element("counted").getText().contains("found"));
    click("count");
    assertThat(element("counted").getText()).startsWith("Stopped");
    browser.await(() -> server.running() == 0);
  }
}
