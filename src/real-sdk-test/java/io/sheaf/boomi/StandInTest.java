package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import com.boomi.connector.api.Browser;
import com.boomi.connector.api.ConnectionTester;
import com.boomi.connector.api.Connector;
import com.boomi.connector.api.ExtendedPayload;
import com.boomi.connector.api.Operation;
import com.boomi.connector.api.listen.ListenConnector;
import com.boomi.connector.api.listen.ListenManager;
import com.boomi.connector.api.listen.ListenOperation;
import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classes that were compiled against the stand-in must link against the real API. */
class StandInTest {
  private static final Path SOURCES = Path.of("src/sdk-stand-in/java/com/boomi/connector/api");

  /** The interfaces that Sheaf implements, of which the stand-in must lack no abstract method. */
  private static final Set<Class<?>> IMPLEMENTED =
      Set.of(
          Connector.class,
          ListenConnector.class,
          ListenManager.class,
          ListenOperation.class,
          Operation.class,
          Browser.class,
          ConnectionTester.class,
          ExtendedPayload.class);

  @Test
  void everyDeclarationOfTheStandInIsInTheRealApi(@TempDir Path classes) throws Exception {
    List<Path> sources;
    try (Stream<Path> files = Files.walk(SOURCES)) {
      sources =
          files
              .filter(Files::isRegularFile)
              .filter(file -> !file.endsWith("package-info.java"))
              .toList();
    }
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();

    try (URLClassLoader standIns = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      for (Path source : sources) {
        String name =
            "com.boomi.connector.api."
                + SOURCES
                    .relativize(source)
                    .toString()
                    .replace(".java", "")
                    .replace(File.separatorChar, '.');
        compare(standIns.loadClass(name), Class.forName(name));
      }
    }
  }

  private static void compare(Class<?> standIn, Class<?> real) {
    assertThat(facts(real)).as(real.getName()).containsAll(facts(standIn));
    if (IMPLEMENTED.contains(real)) {
      assertThat(facts(standIn))
          .as(real.getName())
          .containsAll(
              Stream.of(real.getMethods())
                  .filter(method -> Modifier.isAbstract(method.getModifiers()))
                  .map(StandInTest::signature)
                  .toList());
    }
  }

  /** What a linker relies on. */
  private static Set<String> facts(Class<?> type) {
    Set<String> facts = new TreeSet<>();
    facts.add(type.isInterface() ? "an interface" : "a class");
    addSupertypes(type, facts);
    Stream.of(type.getMethods()).map(StandInTest::signature).forEach(facts::add);
    Stream.of(type.getConstructors()).map(StandInTest::signature).forEach(facts::add);
    Stream.of(type.getFields()).map(Object::toString).forEach(facts::add);
    return facts;
  }

  private static void addSupertypes(Class<?> type, Set<String> facts) {
    if (type != null) {
      facts.add("is a " + type.getName());
      addSupertypes(type.getSuperclass(), facts);
      Stream.of(type.getInterfaces()).forEach(parent -> addSupertypes(parent, facts));
    }
  }

  private static String signature(Executable member) {
    return (Modifier.isStatic(member.getModifiers()) ? "static " : "")
        + (member instanceof Method method ? method.getGenericReturnType().getTypeName() + " " : "")
        + member.getName()
        + Arrays.toString(member.getParameterTypes());
  }
}
