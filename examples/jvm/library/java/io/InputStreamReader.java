package java.io;

import java.nio.charset.Charset;

public class InputStreamReader extends Reader {
  private final InputStream in;
  private final Charset charset;
  private final byte[] bytes = new byte[4096];
  private StringReader decoded = new StringReader("");
  public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }
  public InputStreamReader(InputStream in, Charset charset) {
    this.in = in;
    this.charset = charset;
  }
  public int read(char[] chars, int from, int count) throws IOException {
    for (;;) {
      int done = decoded.read(chars, from, count);
      if (done >= 0) return done;
      int length = in.read(bytes);
      if (length < 0) return -1;
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      whole.write(bytes, 0, length);
      // Reads on to an ASCII byte, so as not to cut a character in two.
      for (int last = bytes[length - 1] & 255; last >= 128 && (last = in.read()) >= 0;) whole.write(last);
      decoded = new StringReader(whole.toString(charset));
    }
  }
}
