package java.io;

public class BufferedWriter extends Writer {
  private final Writer out;
  private final StringBuilder held = new StringBuilder();
  public BufferedWriter(Writer out) { this.out = out; }
  public BufferedWriter(Writer out, int size) { this(out); }
  public synchronized void write(char[] chars, int from, int count) throws IOException {
    if (held.append(chars, from, count).length() >= 8192) flush();
  }
  public void newLine() throws IOException { write('\n'); }
  public synchronized void flush() throws IOException {
    out.write(held.toString());
    held.setLength(0);
    out.flush();
  }
  public void close() throws IOException {
    flush();
    out.close();
  }
}
