package io.sheaf.cli;

import io.sheaf.operation.CallException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Standard output and standard error, and the progress bar that gives way to both. */
final class Terminal {
  static final int NOT_A_TERMINAL = 0;

  private static final int BAR_WIDTH = 20;

  private final OutputStream out;
  private final OutputStream err;
  // A longer line would wrap, and could not be drawn over.
  private final int lineWidth;
  private boolean barShown;

  /** The columns are those of standard error, or {@link #NOT_A_TERMINAL}. */
  Terminal(OutputStream out, OutputStream err, int columns) {
    this.out = out;
    this.err = err;
    this.lineWidth = columns - 1;
  }

  OutputStream out() {
    clearBar();
    return out;
  }

  OutputStream err() {
    clearBar();
    return err;
  }

  boolean isInteractive() {
    return lineWidth > 0;
  }

  /** Writes text to standard output. */
  void print(Object text) {
    write(out(), text.toString());
  }

  /** Writes one line to standard error. */
  void note(String line) {
    write(err(), printable(line) + "\n");
  }

  /**
   * Escapes control characters, with which a document's text could drive the terminal or fake a
   * line.
   */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\t\n\r".indexOf(c);
      if (named >= 0) {
        shown.append('\\').append("tnr".charAt(named));
      } else if (Character.isISOControl(c)) {
        shown.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  /** Without a fraction, only the text is drawn. */
  void bar(OptionalDouble fractionRead, String text) {
    String line = fractionRead.isPresent() ? gauge(fractionRead.getAsDouble()) + text : text;
    write(err, "\r" + (line + TextTable.repeat(' ', lineWidth)).substring(0, lineWidth));
    barShown = true;
  }

  private static String gauge(double fraction) {
    int filled = (int) (fraction * BAR_WIDTH);
    return String.format(
        Locale.ROOT,
        "[%s%s] %3d%% read; ",
        TextTable.repeat('#', filled),
        TextTable.repeat(' ', BAR_WIDTH - filled),
        (int) (fraction * 100));
  }

  /** What stands for Boomi's process log. */
  Logger logger() {
    Logger logger = Logger.getAnonymousLogger();
    logger.setUseParentHandlers(false);
    logger.addHandler(
        new Handler() {
          @Override
          public void publish(LogRecord entry) {
            note(entry.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
    return logger;
  }

  private void clearBar() {
    if (barShown) {
      barShown = false;
      write(err, "\r" + TextTable.repeat(' ', lineWidth) + "\r");
    }
  }

  private static void write(OutputStream stream, String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
      stream.flush();
    } catch (IOException e) {
      throw new CallException("Cannot write the output: " + e.getMessage() + ".", e);
    }
  }
}
