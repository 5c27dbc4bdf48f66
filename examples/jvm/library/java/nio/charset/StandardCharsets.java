package java.nio.charset;

public final class StandardCharsets {
  public static final Charset UTF_8 = new Charset("UTF-8", 0x10ffff),
                              ISO_8859_1 = new Charset("ISO-8859-1", 255),
                              US_ASCII = new Charset("US-ASCII", 127);
}
