package java.util;

import java.io.*;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.stream.Pipeline;
import java.util.stream.Stream;

public final class Scanner implements Iterator<String>, Closeable {
  private final Reader in;
  private final StringBuilder ahead = new StringBuilder();
  private int at;
  public Scanner(InputStream in) { this.in = new BufferedReader(new InputStreamReader(in)); }
  public Scanner(String text) { in = new StringReader(text); }
  private int peek(int i) {
    try {
      for (int c; at + i >= ahead.length() && (c = in.read()) >= 0;) ahead.append((char) c);
    } catch (IOException e) {
      return -1;
    }
    return at + i < ahead.length() ? ahead.charAt(at + i) : -1;
  }
  private String take(int count) {
    String text = ahead.substring(at, at += count);
    if (at > 4096) {
      ahead.delete(0, at);
      at = 0;
    }
    return text;
  }
  private int tokenStart() {
    int i = 0;
    while (peek(i) >= 0 && Character.isWhitespace(peek(i))) i++;
    return i;
  }
  private String token() {
    int from = tokenStart(), to = from;
    while (peek(to) >= 0 && !Character.isWhitespace(peek(to))) to++;
    return ahead.substring(at + from, at + to);
  }
  private <T> T parsed(Function<String, T> parse) {
    try {
      return parse.apply(token());
    } catch (NumberFormatException e) {
      return null;
    }
  }
  private <T> T next(Function<String, T> parse) {
    T value = parsed(parse);
    if (value == null && hasNext()) throw new InputMismatchException();
    next();
    return value;
  }
  public boolean hasNext() { return peek(tokenStart()) >= 0; }
  public String next() {
    if (!hasNext()) throw new NoSuchElementException();
    take(tokenStart());
    return take(token().length());
  }
  public boolean hasNextInt() { return parsed(Integer::valueOf) != null; }
  public boolean hasNextLong() { return parsed(Long::valueOf) != null; }
  public boolean hasNextDouble() { return parsed(Double::valueOf) != null; }
  public int nextInt() { return next(Integer::valueOf); }
  public long nextLong() { return next(Long::valueOf); }
  public double nextDouble() { return next(Double::valueOf); }
  public boolean nextBoolean() { return next(Boolean::valueOf); }
  public boolean hasNextLine() { return peek(0) >= 0; }
  public String nextLine() {
    if (!hasNextLine()) throw new NoSuchElementException("No line found");
    int end = 0;
    while (peek(end) >= 0 && peek(end) != '\n' && peek(end) != '\r') end++;
    String line = take(end);
    if (peek(0) == '\r') take(1);
    if (peek(0) == '\n') take(1);
    return line;
  }
  public void close() {}
  public float nextFloat() { return next(Float::valueOf); }
  public BigInteger nextBigInteger() { return next(BigInteger::new); }
  public Scanner useLocale(Locale locale) { return this; }
  public Stream<String> tokens() { return Pipeline.over(() -> this); }
}
