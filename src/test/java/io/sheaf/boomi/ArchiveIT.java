package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import com.boomi.connector.api.Connector;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
  private static final int JAVA_8 = 52;

  @TempDir Path folder;
  private Archive archive;

  @BeforeEach
  void unpack() throws IOException, SQLException {
    archive = new Archive(folder);
  }

  @AfterEach
  void close() throws IOException, SQLException {
    archive.close();
  }

  @Test
  void everyDeclaredOperationRunsOnTheArchivesOwnLibraries() throws Exception {
    Connector connector = archive.connector();
    assertThat(connector.getClass()).isNotSameAs(SheafConnector.class);

    EveryOperation.run(
        new BoomiStep(BoomiRuntime.ofThisBuild(), connector, archive.shop().fields()),
        archive.shop());
  }

  @Test
  void oraclesDriverReportsAClosedPort() throws Exception {
    new DeadServers(archive.connector())
        .assertClosedPortIsReported(DeadServers.NO_LISTENER, "listener", "Connection URL");
  }

  @Test
  void oraclesDriverGivesUpOnASilentServer() throws Exception {
    new DeadServers(archive.connector()).assertSilenceIsReported();
  }

  @Test
  void isWhatBoomiAccepts() throws IOException {
    assertThat(Files.size(Archive.ZIP)).isLessThan(40_000_000);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("lib", "META-INF");
    assertThat(folder.resolve("META-INF/connector-config.xml"))
        .content()
        .containsPattern("sdkApiVersion=\"2\\.\\d+\\.\\d+\" strictClassLoading=\"true\"");
    assertThat(folder.resolve("META-INF/connector-descriptor.xml"))
        .hasSameBinaryContentAs(Descriptor.FILE);
    assertThat(Archive.ZIP.resolveSibling("connector-descriptor.xml"))
        .hasSameBinaryContentAs(Descriptor.FILE);
  }

  @Test
  void namesTheLicenceOfEveryLibrary() throws IOException {
    List<String> libraries =
        jars().stream()
            .map(jar -> "`" + jar.getFileName().toString().replaceFirst("-\\d.*", "`"))
            .filter(name -> !name.equals("`sheaf-connector`"))
            .toList();

    assertThat(libraries).contains("`jackson-core`", "`oraclepki`", "`orai18n`");
    assertThat(folder.resolve("META-INF/THIRD-PARTY-NOTICES.md")).content().contains(libraries);
    assertThat(folder.resolve("META-INF/LICENSE")).hasSameBinaryContentAs(Path.of("LICENSE"));
  }

  @Test
  void holdsJava8ClassesAndNothingOfBoomiOrTheCommandLine() throws IOException {
    List<String> names = new ArrayList<>();
    List<String> tooNew = new ArrayList<>();
    for (Path jar : jars()) {
      boolean mayNeedJava11 = jar.getFileName().toString().startsWith("ojdbc11-");
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          names.add(entry.getName());
          if (!mayNeedJava11
              && isLoadedOnJava8(entry.getName())
              && versionOf(zip, entry) > JAVA_8) {
            tooNew.add(entry.getName());
          }
        }
      }
    }

    assertThat(tooNew).isEmpty();
    assertThat(names)
        .contains("io/sheaf/boomi/SheafConnector.class", "oracle/jdbc/OracleDriver.class")
        .noneMatch(
            name ->
                name.matches(
                    "(com/boomi|io/sheaf/cli|picocli|org/h2|org/postgresql|org/junit)/.*"));
  }

  private static boolean isLoadedOnJava8(String name) {
    return name.endsWith(".class")
        && !name.startsWith("META-INF/")
        && !name.equals("module-info.class");
  }

  private static int versionOf(ZipFile zip, ZipEntry entry) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      return ByteBuffer.wrap(in.readNBytes(8)).getShort(6);
    }
  }

  private List<Path> jars() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("lib"))) {
      return files.toList();
    }
  }
}
