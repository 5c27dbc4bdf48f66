package java.lang;

import java.io.Serializable;

public final class StringBuffer
    extends AbstractStringBuilder implements Comparable<StringBuffer>, Serializable {
  public StringBuffer() { super(16); }
  public StringBuffer(int capacity) { super(capacity); }
  public StringBuffer(String text) {
    super(text.length() + 16);
    add(text);
  }
  public StringBuffer(CharSequence text) { this(text.toString()); }
  public synchronized StringBuffer append(boolean value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(char value) {
    add(value);
    return this;
  }
  public synchronized StringBuffer append(int value) {
    add(value);
    return this;
  }
  public synchronized StringBuffer append(long value) {
    add(value);
    return this;
  }
  public synchronized StringBuffer append(float value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(double value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(Object value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(String value) {
    add(value);
    return this;
  }
  public synchronized StringBuffer append(CharSequence value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(char[] value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(StringBuffer value) {
    add(String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, boolean value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, char value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, int value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, long value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, float value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, double value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, Object value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, String value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, CharSequence value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer insert(int at, char[] value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public synchronized StringBuffer append(char[] chars, int from, int count) {
    add(new String(chars, from, count));
    return this;
  }
  public synchronized StringBuffer append(CharSequence text, int from, int to) {
    add(text.subSequence(from, to).toString());
    return this;
  }
  public synchronized StringBuffer appendCodePoint(int c) {
    add(Character.toString(c));
    return this;
  }
  public synchronized StringBuffer repeat(CharSequence text, int count) {
    add(text.toString().repeat(count));
    return this;
  }
  public synchronized StringBuffer repeat(int c, int count) {
    add(Character.toString(c).repeat(count));
    return this;
  }
  public synchronized StringBuffer replace(int from, int to, String text) {
    splice(from, Math.min(to, count), text);
    return this;
  }
  public synchronized StringBuffer delete(int from, int to) {
    splice(from, Math.min(to, count), "");
    return this;
  }
  public synchronized StringBuffer deleteCharAt(int at) {
    charAt(at);
    splice(at, at + 1, "");
    return this;
  }
  public synchronized StringBuffer reverse() {
    turnAround();
    return this;
  }
  public int compareTo(StringBuffer other) { return toString().compareTo(other.toString()); }
}
