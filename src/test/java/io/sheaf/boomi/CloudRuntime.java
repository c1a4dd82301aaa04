package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.boomi.connector.api.Connector;
import io.sheaf.testing.oracle.TlsListener;
import java.io.FilePermission;
import java.io.IOException;
import java.nio.file.Path;
import java.security.AccessControlContext;
import java.security.AccessControlException;
import java.security.AccessController;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/**
 * A process that runs the archive under a security manager. As in Boomi's clouds, the archive's
 * jars are denied all that is not granted. It prints each denial, and ends with an exception if an
 * operation misbehaves.
 */
@SuppressWarnings("removal") // Boomi's clouds run a Java that still has the security manager.
final class CloudRuntime extends Policy {
  private static final Permission START_THREAD = new RuntimePermission("startThread");

  private final String libraries;
  private final PermissionCollection granted;
  private final Set<String> denials = new ConcurrentSkipListSet<>();

  private CloudRuntime(Path folder, PermissionCollection granted) {
    this.libraries = folder.resolve("lib").toUri().getRawPath();
    this.granted = granted;
  }

  /** Takes an empty folder, and whose permissions of the manual's list to grant. */
  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    List<String> needs = List.of(args[1].split(","));
    PermissionCollection granted = DocumentedPermissions.of(needs, folder);
    if (needs.contains(DocumentedPermissions.DRIVER)) {
      granted.add(START_THREAD);
    }
    PermissionCollection forOraclesWallets =
        DocumentedPermissions.of(List.of(DocumentedPermissions.ORACLES_WALLETS), folder);
    TlsListener listener =
        needs.contains(DocumentedPermissions.WALLETS)
            ? new TlsListener(folder.resolveSibling("wallets"))
            : null;
    try (Archive archive = new Archive(folder)) {
      Connector connector = archive.connector();
      CloudRuntime cloud = new CloudRuntime(folder, granted);
      cloud.install(connector.getClass().getProtectionDomain());
      BoomiStep account = new BoomiStep(new StrictRuntime(), connector, archive.shop().fields());
      account.connection().put("enablePooling", needs.contains(DocumentedPermissions.POOLING));
      try {
        EveryOperation.run(account, archive.shop());
        cloud.tryOraclesDriver(new DeadServers(connector));
        if (listener != null) {
          new DeadServers(connector).assertOnlyKeytoolsWalletIsOpened(listener);
          Collections.list(forOraclesWallets.elements()).forEach(granted::add);
          new DeadServers(connector).assertInlineWalletsAreOpened(listener);
        }
      } finally {
        cloud.denials.forEach(denial -> System.out.println("denied " + denial));
      }
    }
  }

  private void tryOraclesDriver(DeadServers servers) throws IOException {
    if (granted.implies(START_THREAD)) {
      servers.assertClosedPortIsReported(DeadServers.NO_LISTENER, "listener");
      servers.assertSilenceIsReported();

    } else {
      servers.assertClosedPortIsReported("security policy", "local runtime");
    }
  }

  private void install(ProtectionDomain connector) {
    // Loads what a check needs, since loading a class during one would check again.
    implies(connector, new FilePermission("warm-up", "write"));
    Policy.setPolicy(this);
    System.setSecurityManager(
        new SecurityManager() {
          @Override
          public void checkAccess(ThreadGroup group) {
            checkPermission(START_THREAD);
          }
        });
    AccessControlContext asConnector = new AccessControlContext(new ProtectionDomain[] {connector});
    PrivilegedAction<String> readEnvironment = () -> System.getenv("PATH");
    assertThatThrownBy(() -> AccessController.doPrivileged(readEnvironment, asConnector))
        .isInstanceOf(AccessControlException.class);
    denials.clear();
  }

  @Override
  public boolean implies(ProtectionDomain domain, Permission permission) {
    boolean inArchive =
        domain.getCodeSource() != null
            && domain.getCodeSource().getLocation() != null
            && domain.getCodeSource().getLocation().getPath().startsWith(libraries);
    if (!inArchive || granted.implies(permission)) {
      return true;
    }
    String caller = caller();
    // H2 only stands in for the database, and is no part of the archive.
    if (caller.startsWith("org.h2.")) {
      return true;
    }
    denials.add(permission + " to " + caller);
    return false;
  }

  /** The innermost class on the stack that is neither Java's nor this one. */
  private static String caller() {
    return Stream.of(new Throwable().getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .map(StackTraceElement::getClassName)
        .filter(name -> !name.startsWith(CloudRuntime.class.getName()))
        .findFirst()
        .orElse("nobody");
  }
}
