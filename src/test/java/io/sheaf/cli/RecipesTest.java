package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.sheaf.testing.Finished;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands that the manual shows for each example, and compares what they print. */
class RecipesTest {
  private static final String SHEAF = "./sheaf ";
  private static final Path PAGES = Path.of("docs");
  private static final Path TUTORIAL = Path.of("docs/tutorial.md");
  private static final Pattern SESSION = Pattern.compile("(?s)```console\n(.*?)```");

  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");

  static Stream<String> examples() throws IOException {
    return Files.list(Path.of("examples"))
        .filter(Files::isDirectory)
        .map(folder -> folder.getFileName().toString());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExamplePrintsWhatItsRecipeShows(String example, @TempDir Path scratch) throws Exception {
    List<String> recipes =
        sections().stream()
            .filter(section -> section.contains("../examples/" + example + ")"))
            .toList();
    assertThat(recipes).as("recipes that link to the example").hasSize(1);
    List<String> steps =
        SESSION
            .matcher(recipes.get(0))
            .results()
            .flatMap(
                session ->
                    Stream.of(
                        session
                            .group(1)
                            .replace("\\\n", "")
                            .replace("|\n", "| ")
                            .split("(?m)^\\$ (?!echo )")))
            .filter(step -> !step.isEmpty())
            .toList();
    assertThat(steps).isNotEmpty();

    for (String step : steps) {
      // A command must succeed, unless the recipe goes on to show its exit status.
      String[] shownAndStatus = (step + "$ echo $?\n0\n").split("\\$ echo \\$\\?\n");
      List<String> lines = shownAndStatus[0].lines().toList();
      Command run = pipeline(lines.get(0), scratch);

      assertThat(run.status()).as(run.err()).isEqualTo(Integer.parseInt(shownAndStatus[1].strip()));
      String printed = run.out().strip().replace(scratch + "/", "target/");
      assertPrints(lines.get(0), lines.subList(1, lines.size()), printed.lines().toList());
    }
  }

  /** A listing that begins with a line of three dots shows only the end of the output. */
  private static void assertPrints(String command, List<String> shown, List<String> printed) {
    if (shown.indexOf("...") == 0) {
      assertThat(printed).as(command).endsWith(shown.stream().skip(1).toArray(String[]::new));
    } else {
      assertThat(printed).as(command).containsExactlyElementsOf(shown);
    }
  }

  @Test
  void theTutorialShowsItsFilesAsTheyAre() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("examples/tutorial"))) {
      for (Path file : files.toList()) {
        assertThat(TUTORIAL).content().contains(Files.readString(file) + "```");
      }
    }
  }

  /** Runs commands joined by bars, of which all but the last must succeed. */
  private static Command pipeline(String line, Path scratch) throws Exception {
    Command previous = new Command(0, "", "");
    for (String command : line.split("\\|\\s+(?=\\./sheaf )", -1)) {
      assertThat(previous.status()).as(previous.err()).isZero();
      previous =
          command.startsWith(SHEAF)
              ? Command.reading(
                  previous.out(), arguments(command.substring(SHEAF.length()), scratch))
              : shell(command, scratch);
    }
    return previous;
  }

  /** Runs a command that makes a recipe's input, or looks at its outputs. */
  private static Command shell(String command, Path scratch) throws Exception {
    assumeFalse(OS.WINDOWS.isCurrentOs(), "needs a shell");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", command.replace("target/", scratch + "/"));
    Finished run = Finished.of(shell, scratch.resolve("shell.log"));
    return new Command(run.status(), run.output(), run.output());
  }

  private static List<String> sections() throws IOException {
    List<String> sections = new ArrayList<>();
    try (Stream<Path> pages = Files.list(PAGES)) {
      for (Path page : pages.toList()) {
        String text = Files.readString(page);
        sections.addAll(page.equals(TUTORIAL) ? List.of(text) : List.of(text.split("\n##+ ")));
      }
    }
    return sections;
  }

  /** Splits a command as a shell does, and moves what it writes out of the checkout. */
  private static Object[] arguments(String command, Path scratch) {
    return WORD.matcher(command)
        .results()
        .map(word -> word.group(1) == null ? word.group() : word.group(1))
        .map(word -> moved(word, scratch))
        .map(word -> word.endsWith(".properties") ? movedCopy(Path.of(word), scratch) : word)
        .flatMap(RecipesTest::expand)
        .toArray();
  }

  private static String moved(String text, Path scratch) {
    String folder = scratch.toString().replace(File.separatorChar, '/') + "/";
    return text.replaceAll("(\\./)?target/", Matcher.quoteReplacement(folder));
  }

  /** The URL in a properties file can name a database in the checkout. */
  private static String movedCopy(Path file, Path scratch) {
    try {
      Path copy = scratch.resolve(file.getFileName());
      return Files.writeString(copy, moved(Files.readString(file), scratch)).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<String> expand(String word) {
    int star = word.indexOf("/*.");
    if (star < 0) {
      return Stream.of(word);
    }
    return Stream.of(new File(word.substring(0, star)).listFiles())
        .map(File::toString)
        .filter(file -> file.endsWith(word.substring(star + 2)))
        .sorted();
  }
}
