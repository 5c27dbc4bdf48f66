package java.io;

public abstract class InputStream implements Closeable {
  public abstract int read() throws IOException;
  public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }
  public int read(byte[] bytes, int from, int count) throws IOException {
    int done = 0;
    for (int b; done < count && (b = read()) >= 0; done++) bytes[from + done] = (byte) b;
    return done == 0 && count > 0 ? -1 : done;
  }
  public byte[] readAllBytes() throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] part = new byte[4096];
    for (int count; (count = read(part)) >= 0;) all.write(part, 0, count);
    return all.toByteArray();
  }
  public int available() throws IOException { return 0; }
  public void close() throws IOException {}
}
