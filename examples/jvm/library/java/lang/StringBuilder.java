package java.lang;

import java.io.Serializable;

public final class StringBuilder
    extends AbstractStringBuilder implements Comparable<StringBuilder>, Serializable {
  public StringBuilder() { super(16); }
  public StringBuilder(int capacity) { super(capacity); }
  public StringBuilder(String text) {
    super(text.length() + 16);
    add(text);
  }
  public StringBuilder(CharSequence text) { this(text.toString()); }
  public StringBuilder append(boolean value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder append(char value) {
    add(value);
    return this;
  }
  public StringBuilder append(int value) {
    add(value);
    return this;
  }
  public StringBuilder append(long value) {
    add(value);
    return this;
  }
  public StringBuilder append(float value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder append(double value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder append(Object value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder append(String value) {
    add(value);
    return this;
  }
  public StringBuilder append(CharSequence value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder append(char[] value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder append(StringBuffer value) {
    add(String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, boolean value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, char value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, int value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, long value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, float value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, double value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, Object value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, String value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, CharSequence value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder insert(int at, char[] value) {
    splice(at, at, String.valueOf(value));
    return this;
  }
  public StringBuilder append(char[] chars, int from, int count) {
    add(new String(chars, from, count));
    return this;
  }
  public StringBuilder append(CharSequence text, int from, int to) {
    add(text.subSequence(from, to).toString());
    return this;
  }
  public StringBuilder appendCodePoint(int c) {
    add(Character.toString(c));
    return this;
  }
  public StringBuilder repeat(CharSequence text, int count) {
    add(text.toString().repeat(count));
    return this;
  }
  public StringBuilder repeat(int c, int count) {
    add(Character.toString(c).repeat(count));
    return this;
  }
  public StringBuilder replace(int from, int to, String text) {
    splice(from, Math.min(to, count), text);
    return this;
  }
  public StringBuilder delete(int from, int to) {
    splice(from, Math.min(to, count), "");
    return this;
  }
  public StringBuilder deleteCharAt(int at) {
    charAt(at);
    splice(at, at + 1, "");
    return this;
  }
  public StringBuilder reverse() {
    turnAround();
    return this;
  }
  public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
}
