package java.lang;

public class NullPointerException extends RuntimeException {
  public NullPointerException() {}
  public NullPointerException(String message) { super(message); }
  /** What the bytecode there tried to do, and what was null. It is null if the program threw this itself. */
  private static native String explain(long site);
  public String getMessage() {
    String message = super.getMessage();
    return message != null || backtrace == null || backtrace.length == 0 ? message : explain(backtrace[0]);
  }
}
