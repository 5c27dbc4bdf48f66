package java.io;

public class StringWriter extends Writer {
  private final StringBuffer text = new StringBuffer();
  public void write(char[] chars, int from, int count) { text.append(chars, from, count); }
  public StringWriter append(CharSequence more) {
    text.append(more);
    return this;
  }
  public StringWriter append(char c) {
    text.append(c);
    return this;
  }
  public StringBuffer getBuffer() { return text; }
  public String toString() { return text.toString(); }
  public void flush() {}
  public void close() {}
}
