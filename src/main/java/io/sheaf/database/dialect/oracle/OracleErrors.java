package io.sheaf.database.dialect.oracle;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.dialect.ErrorClass;
import java.net.ConnectException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Oracle's errors by vendor code. Its SQLStates mislead: a value too long and a bad login share
 * one.
 */
final class OracleErrors {
  private static final Map<Integer, ErrorClass> CLASSES = new HashMap<>();
  private static final Map<Integer, String> ADVICE = new HashMap<>();
  private static final Pattern WALLET =
      Pattern.compile("(?i)wallet|key ?store|PKI|SSL|certificate");
  private static final Pattern CODE = Pattern.compile("ORA-(?!00604)(\\d{5})");
  private static final List<Integer> LISTENER_BUSY = Arrays.asList(12516, 12519, 12520);
  private static final List<Integer> STATE_DISCARDED = Arrays.asList(4061, 4065, 4068);
  private static final int RECURSIVE_SQL = 604;
  private static final int NO_LISTENER = 12541;
  private static final int CONNECT_TIMEOUT = 12170;
  private static final int DEEPEST_CAUSE = 20;
  private static final int INVALID_URL = 17067;

  static {
    declare(ErrorClass.DUPLICATE, "1");
    // Constraints; at the commit, a deferred one raises 2091.
    declare(ErrorClass.DATA, "1400 1402 1407 2091 2290-2292 14400 28115");
    // Values, dates, and an application's own errors.
    declare(ErrorClass.DATA, "1401 1403 1422 1426 1427 1438 1461 1476 1722 6502 12899 30926 40441");
    declare(ErrorClass.DATA, "1800-1899 20000-20999");
    // Objects, collections and XML.
    declare(ErrorClass.DATA, "17059 17072 19202 22814 22909 31011 64464");
    declare(ErrorClass.TRANSIENT, "54 60 2049 4020 4021 4061 4065 4068 8176 8177 30006");
    // A snapshot that began within seconds of a change to the table.
    declare(ErrorClass.TRANSIENT, "1466");
    declare(ErrorClass.TIMEOUT, "40 1013");
    // The session, the listener and the driver.
    declare(ErrorClass.CONNECTION, "28 31 1012 1014 1033 1034 1089 1090 1092 1109 2396 2399");
    declare(ErrorClass.CONNECTION, "3113 3114 3135 25402 25408");
    declare(ErrorClass.CONNECTION, "12170 12514 12516 12519 12520 12528 12537 12541 12547 12570");
    declare(ErrorClass.CONNECTION, "12571 17002 17008 17401 17410 17800 18730");
    // Syntax, objects and privileges.
    declare(ErrorClass.SETUP, "900-999 1031 1456 1732 1733 1752 1775 1776 1779 2014 2289 4043");
    declare(ErrorClass.SETUP, "4063 4098 6508 6550 8103 12081 12838 16000 25128 28112 28113 28132");
    declare(ErrorClass.SETUP, "1006 1008 1036 1445 1446 1740-1742 1745 1747 1748 1756 1785 1786");
    declare(
        ErrorClass.SETUP, "1789-1791 1795 2000 2287 3001 3046-3050 4044 4045 4067 4092 6552-6554");
    declare(ErrorClass.SETUP, "6572 6575-6578 12704 14551 14552 17003 17041 22816 28365 30483");
    declare(ErrorClass.SETUP, "17049 17060 17074 38101-38106 41900");
    // Logins.
    declare(ErrorClass.SETUP, "1005 1017 1045 28000 28001");
    // Space, other resources, and the server's own faults.
    declare(
        ErrorClass.SETUP, "18 20 34 257 372 376 600 1000 1114 1502 1536 1555 1562 1578 1631 1632");
    declare(ErrorClass.SETUP, "1647 1650-1659 1680-1694 1950 4030 4031 4036 7445 8004 12953 12954");
    declare(ErrorClass.SETUP, "30036 65114");

    advise(
        "No listener answers there. Check the host and port in Connection URL, and that the"
            + " listener runs.",
        NO_LISTENER);
    advise(
        "The listener does not know that service. Check the service name or SID in Connection URL.",
        12505,
        12514);
    advise(
        "The database has no free session. Turn on Enable Connection Pooling, or ask the DBA to"
            + " raise PROCESSES.",
        12516,
        12519,
        12520);
    advise("Check User Name and Password. Repeated attempts can lock the account.", 1005, 1017);
    advise(
        "The account is locked. Ask the DBA to unlock it, and check Password before trying again.",
        28000);
    advise("The password has expired. Have it changed, and enter the new one in Password.", 28001);
    advise("Ask the DBA to grant CREATE SESSION to this user.", 1045);
    advise(
        "Check the host or alias in Connection URL. An alias needs tnsnames.ora in Wallet"
            + " Location.",
        12154,
        12262,
        12263,
        17868);
    advise("Write Connection URL like jdbc:oracle:thin:@//host:1521/service.", 12261, INVALID_URL);
    advise(
        "The server did not answer in time. Check the host and port in Connection URL and any"
            + " firewall, or raise Connection Timeout (ms).",
        CONNECT_TIMEOUT,
        18714);
    advise(
        "The server does not know that zone. Give another name or an offset in Time Zone.", 1882);
  }

  private OracleErrors() {}

  /** Takes codes and ranges of codes, separated by spaces. */
  private static void declare(ErrorClass errorClass, String codes) {
    Matcher range = Pattern.compile("(\\d+)(?:-(\\d+))?").matcher(codes);
    while (range.find()) {
      int last = Integer.parseInt(range.group(range.group(2) == null ? 1 : 2));
      for (int code = Integer.parseInt(range.group(1)); code <= last; code++) {
        CLASSES.put(code, errorClass);
      }
    }
  }

  private static void advise(String advice, int... codes) {
    for (int code : codes) {
      ADVICE.put(code, advice);
    }
  }

  static ErrorClass classify(SQLException error) {
    int code = error.getErrorCode() == RECURSIVE_SQL ? wrappedCode(error) : error.getErrorCode();
    ErrorClass listed = CLASSES.get(code);
    if (listed != null) {
      return listed;
    }
    return Objects.toString(error.getSQLState(), "").startsWith("08")
        ? ErrorClass.CONNECTION
        : ErrorClass.UNCLASSIFIED;
  }

  static boolean isListenerBusy(SQLException error) {
    return LISTENER_BUSY.contains(error.getErrorCode());
  }

  static boolean discardsPackageState(SQLException error) {
    return STATE_DISCARDED.contains(error.getErrorCode());
  }

  private static int wrappedCode(SQLException error) {
    Matcher codes = CODE.matcher(Objects.toString(error.getMessage(), ""));
    return codes.find() ? Integer.parseInt(codes.group(1)) : RECURSIVE_SQL;
  }

  static String connectionAdvice(SQLException error) {
    boolean noDriverTookTheUrl = error.getErrorCode() == 0 && "08001".equals(error.getSQLState());
    String advice = ADVICE.get(noDriverTookTheUrl ? INVALID_URL : error.getErrorCode());
    if (advice != null) {
      return advice;
    }
    // Drivers before 23 give one code for all that fails on the network, and the reason as a cause.
    String causes = causesOf(error);
    if (causes.contains(ConnectException.class.getName())) {
      return requireNonNull(ADVICE.get(NO_LISTENER));
    }
    if (causes.contains("timed out")) {
      return requireNonNull(ADVICE.get(CONNECT_TIMEOUT));
    }
    if (WALLET.matcher(causes).find()) {
      return "Check that Wallet Location is the folder of the unzipped wallet on the runtime, or"
          + " holds the whole of its ewallet.p12, and check Wallet Password.";
    }
    return "Check the host and port in Connection URL, any firewall, and Connection Timeout (ms).";
  }

  private static String causesOf(SQLException error) {
    StringBuilder causes = new StringBuilder();
    Throwable cause = error;
    for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++) {
      causes.append(cause).append(' ');
      cause = cause.getCause();
    }
    return causes.toString();
  }
}
