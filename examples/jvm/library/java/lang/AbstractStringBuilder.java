package java.lang;

import java.util.Arrays;

abstract class AbstractStringBuilder implements CharSequence, Appendable {
  char[] value;
  int count;
  AbstractStringBuilder(int capacity) { value = new char[capacity]; }
  public void ensureCapacity(int needed) {
    if (needed <= value.length) return;
    char[] larger = new char[Math.max(needed, 2 * value.length + 2)];
    System.arraycopy(value, 0, larger, 0, count);
    value = larger;
  }
  final void add(char c) {
    if (count == value.length) ensureCapacity(count + 1);
    value[count++] = c;
  }
  final void add(String text) {
    char[] chars = (text == null ? "null" : text).value;
    if (count + chars.length > value.length) ensureCapacity(count + chars.length);
    System.arraycopy(chars, 0, value, count, chars.length);
    count += chars.length;
  }
  final void add(long number) {
    if (number < 0)
      add('-');
    else
      number = -number;
    int digits = 1;
    for (long rest = number; rest <= -10; rest /= 10) digits++;
    ensureCapacity(count + digits);
    count += digits;
    for (int i = 1; i <= digits; i++, number /= 10) value[count - i] = (char) ('0' - number % 10);
  }
  final void splice(int from, int to, String text) {
    String.checkRange(from, Math.min(to, count), count);
    int length = text.length();
    ensureCapacity(count + length - (to - from));
    System.arraycopy(value, to, value, from + length, count - to);
    text.getChars(0, length, value, from);
    count += length - (to - from);
  }
  final void turnAround() {
    for (int i = 0; i < count / 2; i++) swap(i, count - 1 - i);
    for (int i = 0; i + 1 < count; i++)
      if (value[i] >= 0xdc00 && Character.isLowSurrogate(value[i]) && Character.isHighSurrogate(value[i + 1]))
        swap(i, ++i);
  }
  private void swap(int i, int j) {
    char c = value[i];
    value[i] = value[j];
    value[j] = c;
  }
  public int length() { return count; }
  public int capacity() { return value.length; }
  public void trimToSize() { value = Arrays.copyOf(value, count); }
  public char charAt(int index) {
    if (index < 0 || index >= count) throw String.outside(index, count);
    return value[index];
  }
  public void setCharAt(int index, char c) {
    charAt(index);
    value[index] = c;
  }
  public void setLength(int length) {
    if (length < 0) throw new StringIndexOutOfBoundsException(length);
    while (count < length) add('\0');
    count = length;
  }
  public int indexOf(String text) { return toString().indexOf(text); }
  public int indexOf(String text, int from) { return toString().indexOf(text, from); }
  public int lastIndexOf(String text) { return toString().lastIndexOf(text); }
  public String substring(int from) { return substring(from, count); }
  public String substring(int from, int to) {
    String.checkRange(from, to, count);
    return new String(value, from, to - from);
  }
  public CharSequence subSequence(int from, int to) { return substring(from, to); }
  public String toString() { return new String(value, 0, count); }
  public int lastIndexOf(String text, int from) { return toString().lastIndexOf(text, from); }
  public int codePointAt(int i) { return substring(i, Math.min(i + 2, count)).codePointAt(0); }
  public void getChars(int from, int to, char[] target, int at) {
    substring(from, to).getChars(0, to - from, target, at);
  }
}
