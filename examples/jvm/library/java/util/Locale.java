package java.util;

/** Every locale formats as English does. */
public final class Locale {
  public static final Locale ROOT = new Locale(), US = ROOT, UK = ROOT, ENGLISH = ROOT;
  public static Locale getDefault() { return ROOT; }
  public static void setDefault(Locale locale) {}
}
