package java.lang;

import java.io.*;
import java.util.*;

public final class System {
  public static InputStream in = new FileInputStream(FileDescriptor.in);
  public static PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out)),
                            err = new PrintStream(new FileOutputStream(FileDescriptor.err));
  private static Map<String, String> changedProperties;
  private System() {}
  public static void setIn(InputStream stream) { in = stream; }
  public static void setOut(PrintStream stream) { out = stream; }
  public static void setErr(PrintStream stream) { err = stream; }
  public static native void arraycopy(Object source, int from, Object target, int at, int count);
  public static native long nanoTime();
  public static native long currentTimeMillis();
  public static native int identityHashCode(Object object);
  public static native void gc();
  public static native void exit(int status);
  public static native String getenv(String name);
  private static native String initialProperty(String name);
  public static synchronized String getProperty(String name) {
    return changedProperties != null && changedProperties.containsKey(name) ? changedProperties.get(name)
                                                                            : initialProperty(name);
  }
  public static String getProperty(String name, String otherwise) {
    return Objects.toString(getProperty(name), otherwise);
  }
  public static synchronized String setProperty(String name, String value) {
    String old = getProperty(name);
    if (changedProperties == null) changedProperties = new HashMap<>();
    changedProperties.put(name, value);
    return old;
  }
  public static String clearProperty(String name) { return setProperty(name, null); }
  public static String lineSeparator() { return "\n"; }
}
