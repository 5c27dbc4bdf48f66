package java.io;

public class StringReader extends Reader {
  private final String text;
  private int at;
  public StringReader(String text) { this.text = text; }
  public int read(char[] chars, int from, int count) {
    if (at == text.length()) return -1;
    count = Math.min(count, text.length() - at);
    text.getChars(at, at += count, chars, from);
    return count;
  }
}
