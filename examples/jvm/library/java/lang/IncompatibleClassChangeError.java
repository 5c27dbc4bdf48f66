package java.lang;

public class IncompatibleClassChangeError extends LinkageError {
  public IncompatibleClassChangeError() {}
  public IncompatibleClassChangeError(String message) { super(message); }
}
