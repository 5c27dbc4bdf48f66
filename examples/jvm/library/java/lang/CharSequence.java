package java.lang;

import java.util.stream.IntStream;

public interface CharSequence {
  int length();
  char charAt(int index);
  CharSequence subSequence(int from, int to);
  String toString();
  default boolean isEmpty() { return length() == 0; }
  default IntStream chars() { return IntStream.range(0, length()).map(this::charAt); }
  default IntStream codePoints() {
    String text = toString();
    return IntStream.iterate(0, i -> i < text.length(), i -> i + Character.charCount(text.codePointAt(i)))
        .map(text::codePointAt);
  }
}
