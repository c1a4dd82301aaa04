package io.sheaf.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Finished;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "needs ulimit and /proc")
class LargeCallTest {
  @TempDir Path temporaryFolder;
  @TempDir Path logs;

  @Test
  void groupsTwiceTheHeapOverManyKeysWithFewOpenFiles() throws Exception {
    assertThat(runUnder("ulimit -n 256")).endsWith("100000 outputs, 1 results, 0 files, 0 open\n");
  }

  @Test
  void aFullDiskFailsTheCallBeforeAnyOutputAndLeavesNoFile() throws Exception {
    assertThat(runUnder("ulimit -f 40000"))
        .contains("Could not write a temporary file", "disk is not full")
        .endsWith("\n0 outputs, 0 results, 0 files, 0 open\n");
  }

  @Test
  void theMessagesOfRejectedDocumentsNeedNoHeap() throws Exception {
    assertThat(run("true", 48, SmallHeapCall.class, "rejected")).endsWith("{MISSING_KEY=250000}\n");
  }

  @Test
  void aRecordThatTheHeapCannotHoldRejectsOnlyItsDocument() throws Exception {
    assertThat(run("true", 40, SmallHeapCall.class, "large"))
        .endsWith("{OK=2, RECORD_TOO_LARGE=1}\n".repeat(5));
  }

  private String runUnder(String limit) throws IOException, InterruptedException {
    return run(limit, 256, LargeCall.class, "");
  }

  private String run(String limit, int megabytes, Class<?> main, String argument)
      throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(
            "sh",
            "-c",
            limit + " && exec \"$@\"",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + megabytes + "m",
            // Left to itself, the JVM picks a collector by the machine's size.
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + temporaryFolder,
            "-cp",
            System.getProperty("java.class.path"),
            main.getName(),
            argument);
    Finished call = Finished.of(command, logs.resolve("call.log"));
    assertThat(call.status()).as(call.output()).isZero();
    return call.output();
  }
}
