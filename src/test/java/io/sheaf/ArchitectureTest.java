package io.sheaf;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The import rules. Each is also shown a few classes that break it, so that none can pass idly. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("io.sheaf");

  /** From the top. A package may use those of any lower line, and none beside it. */
  private static final List<String> LAYERS =
      List.of(
          "boomi cli",
          "engine",
          "grouping write procedure lookup get listen",
          "commit fetch",
          "check profile",
          "relation",
          "database",
          "format",
          "value name",
          "spool",
          "operation");

  /** Likewise inside a package, whose own classes are the line with the dot. */
  private static final Map<String, List<String>> STAGES =
      Map.of(
          "write",
          List.of(".", "execute", "plan", "input", "mapping", "settings"),
          "commit",
          List.of(".", "transaction", "document", "work", "receipt", "result", "settings"),
          "database.dialect",
          List.of("oracle postgres h2", "."),
          "database",
          List.of(".", "sql", "dialect", "catalog", "type"),
          "procedure",
          List.of(".", "call", "block", "input", "settings"),
          "grouping",
          List.of(".", "store settings"),
          "lookup",
          List.of(".", "settings"),
          "format",
          List.of("csv xml", "json", "."));

  private static final ArchRule NO_CYCLES =
      slices().matching("io.sheaf.(**)").should().beFreeOfCycles();

  // As a package pattern, "oracle.." would also match Sheaf's own packages of that name.
  private static final ArchRule ONLY_JDBC =
      noClasses().should().dependOnClassesThat().haveNameMatching("(oracle|org\\.postgresql)\\..*");

  private static final ArchRule GROUPING_WITHOUT_DATABASE =
      noClasses()
          .that()
          .resideInAPackage("io.sheaf.grouping..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("io.sheaf.database..", "java.sql..");

  @TempDir Path scratch;

  static Stream<Arguments> rulesAndBreaches() {
    return Stream.of(
        arguments(layered("io.sheaf", LAYERS), "io.sheaf.database.A -> io.sheaf.write.plan.B"),
        arguments(layered("io.sheaf", LAYERS), "io.sheaf.lookup.A -> io.sheaf.write.B"),
        arguments(layered("io.sheaf", LAYERS), "io.sheaf.procedure.A -> io.sheaf.write.B"),
        arguments(layered("io.sheaf", LAYERS), "io.sheaf.unlisted.A -> io.sheaf.operation.B"),
        arguments(stages("write"), "io.sheaf.write.plan.A -> io.sheaf.write.execute.B"),
        arguments(stages("commit"), "io.sheaf.commit.result.A -> io.sheaf.commit.B"),
        arguments(
            stages("database.dialect"),
            "io.sheaf.database.dialect.A -> io.sheaf.database.dialect.oracle.B"),
        arguments(stages("database"), "io.sheaf.database.dialect.A -> io.sheaf.database.B"),
        arguments(stages("procedure"), "io.sheaf.procedure.block.A -> io.sheaf.procedure.call.B"),
        arguments(stages("grouping"), "io.sheaf.grouping.store.A -> io.sheaf.grouping.B"),
        arguments(stages("lookup"), "io.sheaf.lookup.settings.A -> io.sheaf.lookup.B"),
        arguments(stages("format"), "io.sheaf.format.A -> io.sheaf.format.json.B"),
        arguments(GROUPING_WITHOUT_DATABASE, "io.sheaf.grouping.A -> io.sheaf.database.type.B"),
        arguments(NO_CYCLES, "io.sheaf.write.A -> io.sheaf.write.plan.B -> io.sheaf.write.C"),
        arguments(onlyIn("boomi", "com.boomi.."), "io.sheaf.engine.A -> com.boomi.connector.api.B"),
        arguments(onlyIn("cli", "picocli.."), "io.sheaf.engine.A -> picocli.B"),
        arguments(onlyIn("cli", "org.h2.."), "io.sheaf.database.A -> org.h2.tools.B"),
        arguments(ONLY_JDBC, "io.sheaf.database.A -> oracle.jdbc.B"),
        arguments(ONLY_JDBC, "io.sheaf.database.A -> org.postgresql.B"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("rulesAndBreaches")
  void sheafKeepsARuleThatABreachFails(ArchRule rule, String breach) throws IOException {
    rule.check(PRODUCT);

    assertThat(rule.evaluate(compile(breach.split(" -> "))).hasViolation()).isTrue();
  }

  @Test
  void everyPackageSaysWhatItIsFor() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
        .allSatisfy(
            name ->
                assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                    .exists());
  }

  private static ArchRule stages(String name) {
    return layered("io.sheaf." + name, STAGES.get(name));
  }

  private static ArchRule onlyIn(String adapter, String library) {
    return noClasses()
        .that()
        .resideOutsideOfPackage("io.sheaf." + adapter + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library);
  }

  private static ArchRule layered(String parent, List<String> lines) {
    return classes()
        .that()
        .resideInAPackage(parent + "..")
        .should(
            new ArchCondition<JavaClass>("use only lower lines of " + lines) {
              @Override
              public void check(JavaClass user, ConditionEvents events) {
                String own = part(parent, user);
                if (line(lines, own) < 0) {
                  events.add(
                      SimpleConditionEvent.violated(user, user.getName() + " is in no line"));
                }
                for (Dependency use : user.getDirectDependenciesFromSelf()) {
                  String used = part(parent, use.getTargetClass().getBaseComponentType());
                  if (used != null && !used.equals(own) && line(lines, used) <= line(lines, own)) {
                    events.add(SimpleConditionEvent.violated(use, use.getDescription()));
                  }
                }
              }
            });
  }

  /** The subpackage that holds a class, a dot for the parent itself, or null outside it. */
  private static String part(String parent, JavaClass type) {
    String name = type.getPackageName();
    if (name.equals(parent)) {
      return ".";
    }
    return name.startsWith(parent + ".")
        ? name.substring(parent.length() + 1).split("\\.")[0]
        : null;
  }

  private static int line(List<String> lines, String part) {
    return IntStream.range(0, lines.size())
        .filter(i -> List.of(lines.get(i).split(" ")).contains(part))
        .findFirst()
        .orElse(-1);
  }

  /** Classes of these names, each with a field of the next one's type. */
  private JavaClasses compile(String[] chain) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", "", "-d", scratch.toString()));
    for (int i = 0; i < chain.length; i++) {
      int dot = chain[i].lastIndexOf('.');
      String name = chain[i].substring(dot + 1);
      String source =
          "package %s; public class %s { %s }"
              .formatted(
                  chain[i].substring(0, dot),
                  name,
                  i + 1 < chain.length ? chain[i + 1] + " next;" : "");
      arguments.add(Files.writeString(scratch.resolve(name + ".java"), source).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return new ClassFileImporter().importPath(scratch);
  }
}
