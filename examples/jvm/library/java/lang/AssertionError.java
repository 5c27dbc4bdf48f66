package java.lang;

public class AssertionError extends Error {
  public AssertionError() {}
  public AssertionError(String message, Throwable cause) { super(message, cause); }
  public AssertionError(Object detail) {
    super(String.valueOf(detail));
    if (detail instanceof Throwable cause) initCause(cause);
  }
  public AssertionError(boolean detail) { this("" + detail); }
  public AssertionError(char detail) { this("" + detail); }
  public AssertionError(int detail) { this("" + detail); }
  public AssertionError(long detail) { this("" + detail); }
  public AssertionError(double detail) { this("" + detail); }
}
