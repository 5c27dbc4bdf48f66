package java.lang;

public class MatchException extends RuntimeException {
  public MatchException() {}
  public MatchException(String message) { super(message); }
  public MatchException(String message, Throwable cause) { super(message, cause); }
  public MatchException(Throwable cause) { super(cause); }
}
