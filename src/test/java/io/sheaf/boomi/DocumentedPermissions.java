package io.sheaf.boomi;

import io.sheaf.testing.oracle.RealDriver;
import java.io.FilePermission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.UnresolvedPermission;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The permissions that the installation guide lists for a cloud, read from the guide itself. */
final class DocumentedPermissions {
  static final String SHEAF = "Sheaf";
  static final String POOLING = "Pooling";
  static final String DRIVER = "Oracle's driver";
  private static final String DRIVER_23 = "Driver 23 only";
  static final String WALLETS = "TLS and wallets";
  static final String ORACLES_WALLETS = "Wallets from Oracle's tools";

  private static final Pattern GROUP = Pattern.compile("(?m)^// (.+)\\n((?:permission .*\\n)+)");
  private static final Pattern LINE =
      Pattern.compile("permission (\\S+) \"([^\"]+)\"(?:, \"([^\"]+)\")?;");

  private DocumentedPermissions() {}

  /** Those under the given headings. A class loader also lets its jars read themselves. */
  static PermissionCollection of(List<String> headings, Path archive)
      throws IOException, ReflectiveOperationException {
    Permissions permissions = new Permissions();
    permissions.add(new FilePermission(archive.resolve("lib/-").toString(), "read"));
    Matcher group = GROUP.matcher(Files.readString(Path.of("docs/installing.md")));
    while (group.find()) {
      String heading =
          group.group(1).equals(DRIVER_23) && !RealDriver.IS_OLDER ? DRIVER : group.group(1);
      for (Matcher line = LINE.matcher(group.group(2));
          headings.contains(heading) && line.find(); ) {
        String name =
            line.group(2).replace("${java.io.tmpdir}", System.getProperty("java.io.tmpdir"));
        permissions.add(permission(line.group(1), name, line.group(3)));
      }
    }
    return permissions;
  }

  private static Permission permission(String type, String name, String actions)
      throws ReflectiveOperationException {
    // Any other class lies in the archive, and is resolved when the archive asks for it.
    return type.startsWith("java.")
        ? (Permission)
            Class.forName(type)
                .getConstructor(String.class, String.class)
                .newInstance(name, actions)
        : new UnresolvedPermission(type, name, actions, null);
  }
}
