package java.lang;

public final class StackTraceElement {
  private final String className, methodName, fileName;
  private final int line;
  public StackTraceElement(String className, String methodName, String fileName, int line) {
    this.className = className;
    this.methodName = methodName;
    this.fileName = fileName;
    this.line = line;
  }
  private static native String nameAt(long site, int which);
  private static native int lineAt(long site);
  static StackTraceElement of(long site) {
    return new StackTraceElement(nameAt(site, 0), nameAt(site, 1), nameAt(site, 2), lineAt(site));
  }
  public String getClassName() { return className; }
  public String getMethodName() { return methodName; }
  public String getFileName() { return fileName; }
  public int getLineNumber() { return line; }
  public boolean isNativeMethod() { return line == -2; }
  public boolean equals(Object other) {
    return other instanceof StackTraceElement && toString().equals(other.toString());
  }
  public int hashCode() { return toString().hashCode(); }
  public String toString() {
    String place = isNativeMethod() ? "Native Method"
        : fileName == null          ? "Unknown Source"
        : line < 0                  ? fileName
                                    : fileName + ":" + line;
    return (className.startsWith("java.") ? "java.base/" : "") + className + "." + methodName + "(" + place
        + ")";
  }
}
