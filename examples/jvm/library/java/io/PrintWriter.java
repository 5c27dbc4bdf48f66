package java.io;

import java.util.Locale;

public class PrintWriter extends Writer {
  protected Writer out;
  private final boolean autoFlush;
  private boolean failed;
  public PrintWriter(Writer out, boolean autoFlush) {
    this.out = out;
    this.autoFlush = autoFlush;
  }
  public PrintWriter(Writer out) { this(out, false); }
  public PrintWriter(OutputStream out, boolean autoFlush) {
    this(new BufferedWriter(new OutputStreamWriter(out)), autoFlush);
  }
  public PrintWriter(OutputStream out) { this(out, false); }
  private synchronized void emit(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      failed = true;
    }
    if (autoFlush && text.endsWith("\n")) flush();
  }
  public void write(String text) { emit(text); }
  public void write(char[] chars, int from, int count) { emit(new String(chars, from, count)); }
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
  public PrintWriter printf(String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintWriter printf(Locale locale, String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintWriter format(String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintWriter format(Locale locale, String format, Object... arguments) {
    emit(String.format(format, arguments));
    return this;
  }
  public PrintWriter append(CharSequence text) {
    print(text);
    return this;
  }
  public PrintWriter append(char c) {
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
