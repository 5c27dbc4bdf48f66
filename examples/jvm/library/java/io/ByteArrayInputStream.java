package java.io;

public class ByteArrayInputStream extends InputStream {
  private final byte[] bytes;
  private int at;
  public ByteArrayInputStream(byte[] bytes) { this.bytes = bytes; }
  public int read() { return at < bytes.length ? bytes[at++] & 255 : -1; }
  public int available() { return bytes.length - at; }
}
