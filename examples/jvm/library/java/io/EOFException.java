package java.io;

public class EOFException extends IOException {
  public EOFException() {}
  public EOFException(String message) { super(message); }
}
