package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
  public PatternSyntaxException() {}
  public PatternSyntaxException(String message) { super(message); }
}
