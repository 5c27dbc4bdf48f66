package java.io;

import java.util.Objects;
import java.util.stream.Stream;

public class BufferedReader extends Reader {
  private final Reader in;
  private final char[] held = new char[1024];
  private int at, end;
  private boolean afterReturn;
  public BufferedReader(Reader in) { this.in = in; }
  public BufferedReader(Reader in, int size) { this(in); }
  public int read() throws IOException {
    if (at >= end) {
      at = 0;
      end = in.read(held);
    }
    return at < end ? held[at++] : -1;
  }
  public int read(char[] chars, int from, int count) throws IOException {
    int done = 0;
    for (int c; done < count && (done == 0 || ready()) && (c = read()) >= 0; done++)
      chars[from + done] = (char) c;
    return done == 0 && count > 0 ? -1 : done;
  }
  public boolean ready() { return at < end; }
  public String readLine() throws IOException {
    int c = read();
    if (afterReturn && c == '\n') c = read();
    if (c < 0) return null;
    StringBuilder line = new StringBuilder();
    for (; c >= 0 && c != '\n' && c != '\r'; c = read()) line.append((char) c);
    afterReturn = c == '\r';
    return line.toString();
  }
  public Stream<String> lines() {
    return Stream
        .generate(() -> {
          try {
            return readLine();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        })
        .takeWhile(Objects::nonNull);
  }
  public void close() throws IOException { in.close(); }
}
