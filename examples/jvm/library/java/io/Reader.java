package java.io;

public abstract class Reader implements Closeable {
  public abstract int read(char[] chars, int from, int count) throws IOException;
  public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }
  public int read() throws IOException {
    char[] one = new char[1];
    return read(one) < 0 ? -1 : one[0];
  }
  public void close() throws IOException {}
}
