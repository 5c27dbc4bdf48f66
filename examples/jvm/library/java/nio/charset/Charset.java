package java.nio.charset;

import java.util.List;

public final class Charset {
  private final String name;
  private final int largest;
  Charset(String name, int largest) {
    this.name = name;
    this.largest = largest;
  }
  public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
  public static Charset forName(String name) {
    for (Charset known :
        List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII))
      if (known.name.replace("-", "").equalsIgnoreCase(name.replace("-", ""))) return known;
    throw new IllegalArgumentException(name);
  }
  public String name() { return name; }
  public String toString() { return name; }
  /** For String. */
  public byte[] bytes(String text) {
    if (largest > 255) return text.getBytes();
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++)
      bytes[i] = (byte) (text.charAt(i) > largest ? '?' : text.charAt(i));
    return bytes;
  }
  /** For String. */
  public String text(byte[] bytes) {
    if (largest > 255) return new String(bytes);
    StringBuilder text = new StringBuilder();
    for (byte b : bytes) text.append((char) ((b & 255) > largest ? 0xfffd : b & 255));
    return text.toString();
  }
}
