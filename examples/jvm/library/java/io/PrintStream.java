package java.io;

import java.nio.charset.Charset;
import java.util.Locale;

public class PrintStream extends OutputStream implements Appendable {
  private final OutputStream out;
  private boolean failed;
  public PrintStream(OutputStream out) { this.out = out; }
  public PrintStream(OutputStream out, boolean autoFlush) { this(out); }
  public PrintStream(OutputStream out, boolean autoFlush, String charset) { this(out); }
  public PrintStream(OutputStream out, boolean autoFlush, Charset charset) { this(out); }
  private void emit(String text) {
    byte[] bytes = text.getBytes();
    write(bytes, 0, bytes.length);
  }
  public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }
  public synchronized void write(byte[] bytes, int from, int count) {
    try {
      out.write(bytes, from, count);
    } catch (IOException e) {
      failed = true;
    }
  }
  public void print(boolean value) { emit(String.valueOf(value)); }
  public void println(boolean value) { emit(String.valueOf(value).concat("\n")); }
  public void print(char value) { emit(String.valueOf(value)); }
  public void println(char value) { emit(String.valueOf(value).concat("\n")); }
  public void print(int value) { emit(String.valueOf(value)); }
  public void println(int value) { emit(String.valueOf(value).concat("\n")); }
  public void print(long value) { emit(String.valueOf(value)); }
  public void println(long value) { emit(String.valueOf(value).concat("\n")); }
  public void print(float value) { emit(String.valueOf(value)); }
  public void println(float value) { emit(String.valueOf(value).concat("\n")); }
  public void print(double value) { emit(String.valueOf(value)); }
  public void println(double value) { emit(String.valueOf(value).concat("\n")); }
  public void print(Object value) { emit(String.valueOf(value)); }
  public void println(Object value) { emit(String.valueOf(value).concat("\n")); }
  public void print(String value) { emit(String.valueOf(value)); }
  public void println(String value) { emit(String.valueOf(value).concat("\n")); }
  public void print(char[] value) { emit(String.valueOf(value)); }
  public void println(char[] value) { emit(String.valueOf(value).concat("\n")); }
  public void println() { emit("\n"); }
  public PrintStream printf(String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintStream printf(Locale locale, String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintStream format(String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintStream format(Locale locale, String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintStream append(CharSequence text) {
    print(text);
    return this;
  }
  public PrintStream append(char c) {
    print(c);
    return this;
  }
  public boolean checkError() {
    flush();
    return failed;
  }
  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      failed = true;
    }
  }
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      failed = true;
    }
  }
}
