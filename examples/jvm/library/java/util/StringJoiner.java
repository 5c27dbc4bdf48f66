package java.util;

public final class StringJoiner {
  private final String separator, prefix, suffix;
  private StringBuilder text;
  private String ifEmpty;
  public StringJoiner(CharSequence separator) { this(separator, "", ""); }
  public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
    this.separator = separator.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
  }
  public StringJoiner add(CharSequence part) {
    text = (text == null ? new StringBuilder(prefix) : text.append(separator)).append(part);
    return this;
  }
  public StringJoiner setEmptyValue(CharSequence value) {
    ifEmpty = value.toString();
    return this;
  }
  public int length() { return toString().length(); }
  public String toString() {
    return text == null && ifEmpty != null ? ifEmpty
                                           : (text == null ? prefix : text.toString()).concat(suffix);
  }
  public StringJoiner merge(StringJoiner other) {
    return other.text == null ? this : add(other.text.substring(other.prefix.length()));
  }
}
