package java.io;

public class BufferedOutputStream extends OutputStream {
  private final OutputStream out;
  private final ByteArrayOutputStream held = new ByteArrayOutputStream();
  public BufferedOutputStream(OutputStream out) { this.out = out; }
  public BufferedOutputStream(OutputStream out, int size) { this(out); }
  public void write(int b) throws IOException { write(new byte[] {(byte) b}); }
  public synchronized void write(byte[] bytes, int from, int count) throws IOException {
    held.write(bytes, from, count);
    if (held.size() >= 8192) flush();
  }
  public synchronized void flush() throws IOException {
    held.writeTo(out);
    held.reset();
    out.flush();
  }
  public void close() throws IOException {
    flush();
    out.close();
  }
}
