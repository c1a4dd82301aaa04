package io.sheaf.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.database.ConnectionFields;
import io.sheaf.engine.Execution;
import io.sheaf.engine.OperationKind;
import io.sheaf.engine.Profiles;
import io.sheaf.operation.CallException;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The command line: the connector's engine, run on files. */
@Command(
    name = "sheaf",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    usageHelpWidth = 100,
    abbreviateSynopsis = true,
    description = "Tries Sheaf's operations on files, with the connector's own fields and engine.",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:every document succeeded",
      "1:some document did not",
      "2:wrong call or settings, or the run stopped"
    })
public final class Main {
  private static final int FAULT_FOUND = 1;
  static final int WRONG_CALL = 2;
  private static final String PROPERTY_HELP =
      "Gives every document this dynamic document property.";

  private final InputStream standardInput;
  private final Terminal terminal;
  private final Map<String, String> environment;
  private final Interruption interruption = new Interruption();

  Main(InputStream standardInput, Terminal terminal, Map<String, String> environment) {
    this.standardInput = standardInput;
    this.terminal = terminal;
    this.environment = environment;
  }

  // The console is only the fallback, for the Windows launcher; a needless bar is harmless.
  @SuppressWarnings("SystemConsoleNull")
  public static void main(String[] args) {
    Terminal terminal =
        new Terminal(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
            System.err,
            Integer.getInteger(
                "sheaf.columns", System.console() == null ? Terminal.NOT_A_TERMINAL : 80));
    Main main = new Main(System.in, terminal, System.getenv());
    Runtime.getRuntime().addShutdownHook(new Thread(main.interruption::beforeExit));
    int status;
    try {
      status = main.execute(args);
    } finally {
      main.interruption.commandEnded();
    }
    System.exit(status);
  }

  int execute(String... args) {
    CommandLine commands =
        new CommandLine(this)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8)))
            .setErr(new PrintWriter(new OutputStreamWriter(terminal.err(), StandardCharsets.UTF_8)))
            .setParameterExceptionHandler(
                (e, unused) -> {
                  String command = e.getCommandLine().getCommandSpec().qualifiedName();
                  return stop(e.getMessage() + "\nTry '" + command + " --help'.");
                })
            .setExecutionExceptionHandler(
                (e, command, parsed) -> {
                  if (e instanceof CallException) {
                    return stop(e.getMessage());
                  }
                  if (e instanceof IOException || e instanceof UncheckedIOException) {
                    return stop(e.toString());
                  }
                  throw e;
                });
    commands.getHelpSectionMap().put(SECTION_KEY_FOOTER, help -> FieldHelp.overview());
    commands.setHelpSectionMap(commands.getHelpSectionMap()); // Hands it to the subcommands.
    int status = commands.execute(args);
    commands.getOut().flush();
    commands.getErr().flush();
    return status;
  }

  private int stop(@Nullable String message) {
    Arrays.asList(("sheaf: " + message).split("\\R", -1)).forEach(terminal::note);
    return WRONG_CALL;
  }

  @Command(description = "Runs an operation on files, as one call, or listens to a table.")
  int run(
      @Mixin OperationOptions options,
      @Option(
              names = "--out",
              paramLabel = "DIR",
              description = "Writes the outputs to numbered files in this folder.")
          @Nullable Path outFolder,
      @Option(
              names = "--show",
              paramLabel = "TABLE",
              description = "Afterwards prints this table, or the rows of this SELECT.")
          @Nullable List<String> shown,
      @Option(names = "--once", description = "Ends a Listen when nothing is due, not at Ctrl-C.")
          boolean once,
      @Option(names = "--property", paramLabel = "NAME=VALUE", description = PROPERTY_HELP)
          @Nullable Map<String, String> properties,
      @Option(
              names = "--dry-run",
              description = "Does all the work of a write or procedure, and then rolls it back.")
          boolean dryRun,
      @Parameters(
              index = "1..*",
              arity = "0..*",
              paramLabel = "FILE",
              description =
                  "One document, a folder of them, or - for standard input. Get, and a statement or"
                      + " procedure without parameters, need none.")
          @Nullable List<Path> paths)
      throws IOException {
    if (dryRun) {
      options.overrides.put(CommitFields.DRY_RUN.id(), "true");
    }
    OperationFile operation = options.read(environment);
    OperationKind kind = operation.kind();
    if (paths == null && kind.definition().needsContent(operation.settings())) {
      return stop(kind + " needs a FILE, or - for standard input.\nTry 'sheaf run --help'.");
    }
    boolean listens = kind == OperationKind.LISTEN;
    if (listens ? paths != null || properties != null : once) {
      return stop(listens ? "LISTEN takes no FILE and no --property." : "--once is for LISTEN.");
    }
    try (Inputs inputs = new Inputs(properties == null ? Collections.emptyMap() : properties)) {
      inputs.addArguments(
          paths == null ? Collections.emptyList() : paths, standardInput, operation);
      Destination destination =
          outFolder == null
              ? Destination.standardOutput(terminal)
              : Destination.folder(outFolder, operation.outputExtension());
      try (Session session = options.open(operation, terminal)) {
        boolean succeeded =
            listens
                ? new Listen(destination, terminal).run(session.settings(), once, interruption)
                : call(kind, inputs, session, destination);
        show(shown, kind, session);
        return succeeded ? 0 : FAULT_FOUND;
      }
    }
  }

  private boolean call(
      OperationKind kind, Inputs inputs, Session session, Destination destination) {
    Run run = new Run(kind, inputs, terminal);
    if (kind.writes()) {
      interruption.deferWith(run::interrupt);
    }
    return run.execute(session.settings(), destination);
  }

  private void show(@Nullable List<String> shown, OperationKind kind, Session session) {
    if (shown != null) {
      shown.forEach(tableOrQuery -> terminal.print("\n" + session.show(tableOrQuery)));
    } else if (kind.writes() && session.isEmbedded()) {
      terminal.note("The embedded database ends here. Add --show TABLE to see what it holds.");
    }
  }

  @Command(
      description =
          "Reports the tables, statements and grants of an operation, and runs nothing that"
              + " writes.",
      exitCodeListHeading = "%nExit status:%n",
      exitCodeList = {
        "0:the operation can run",
        "1:something is missing",
        "2:wrong call or settings, or no connection"
      })
  int check(
      @Mixin OperationOptions options,
      @Option(names = "--property", paramLabel = "NAME=VALUE", description = PROPERTY_HELP)
          @Nullable Map<String, String> properties,
      @Parameters(
              index = "1..*",
              arity = "0..*",
              paramLabel = "FILE",
              description = "Shows the statements for these, not for a record with every field.")
          @Nullable List<Path> paths)
      throws IOException {
    OperationFile operation = options.read(environment);
    try (Inputs inputs = new Inputs(properties == null ? Collections.emptyMap() : properties)) {
      if (paths != null) {
        inputs.addArguments(paths, standardInput, operation);
      }
      try (Session session = options.open(operation, terminal)) {
        boolean canRun =
            new Execution(operation.kind(), session.settings(), terminal.logger())
                .check(
                    inputs.documents().iterator(),
                    line -> terminal.print(Terminal.printable(line.replace('\t', ' ')) + "\n"));
        return canRun ? 0 : FAULT_FOUND;
      }
    }
  }

  @Command(
      description = "Prints the JSON Schema of the profile that importing the operation gives.")
  void profile(
      @Mixin OperationOptions options,
      @Option(
              names = "--response",
              description = "The response profile, even where there is a request profile.")
          boolean response) {
    OperationFile operation = options.read(environment);
    OperationKind kind = operation.kind();
    try (Session session = options.open(operation, terminal)) {
      Profiles profiles = new Profiles(kind, session.settings());
      Optional<String> request = response ? Optional.empty() : profiles.request();
      Optional<String> schema = request.isPresent() ? request : profiles.response();
      if (!schema.isPresent()) {
        throw new CallException(
            kind + " imports no profile: in Boomi it takes any that you choose.");
      }
      terminal.print(schema.get().trim() + "\n");
    }
  }

  @Command(description = "Explains the fields of an operation, or of the connection.")
  void fields(
      @Parameters(
              arity = "0..1",
              paramLabel = "OPERATION",
              description = "Such as INSERT. Leave it out for the connection.")
          @Nullable OperationKind kind) {
    terminal.print(
        FieldHelp.explain(kind == null ? ConnectionFields.all() : kind.definition().fields()));
  }

  @Command(description = "Runs some of the examples on an embedded database.")
  void demo() throws IOException {
    new Demo(Paths.get(System.getProperty("sheaf.examples", "examples")), terminal).run();
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Sheaf " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
