package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;

public class ByteArrayOutputStream extends OutputStream {
  protected byte[] buf = new byte[32];
  protected int count;
  public ByteArrayOutputStream() {}
  public ByteArrayOutputStream(int capacity) {}
  public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }
  public synchronized void write(byte[] bytes, int from, int length) {
    if (count + length > buf.length) buf = Arrays.copyOf(buf, 2 * count + length);
    System.arraycopy(bytes, from, buf, count, length);
    count += length;
  }
  public synchronized void writeTo(OutputStream out) throws IOException { out.write(buf, 0, count); }
  public synchronized byte[] toByteArray() { return Arrays.copyOf(buf, count); }
  public synchronized int size() { return count; }
  public synchronized void reset() { count = 0; }
  public String toString() { return new String(toByteArray()); }
  public String toString(Charset charset) { return new String(toByteArray(), charset); }
  public String toString(String charset) { return new String(toByteArray(), charset); }
}
