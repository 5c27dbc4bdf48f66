package java.util;

public class EnumSet<E extends Enum<E>> extends KeySet<E> implements Cloneable {
  private final Class<E> type;
  private EnumSet(Class<E> type, Collection<E> elements) {
    super(new EnumMap<>(type), true);
    this.type = type;
    addAll(elements);
  }
  public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
    return new EnumSet<>(type, List.<E>of());
  }
  public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
    return new EnumSet<>(type, Arrays.asList(type.getEnumConstants()));
  }
  public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) { return source.clone(); }
  public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
    if (source instanceof EnumSet<E> set) return set.clone();
    if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
    return new EnumSet<>(source.iterator().next().getDeclaringClass(), source);
  }
  public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
    EnumSet<E> rest = allOf(source.type);
    rest.removeAll(source);
    return rest;
  }
  public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
    return copyOf(
        Arrays.asList(from.getDeclaringClass().getEnumConstants()).subList(from.ordinal(), to.ordinal() + 1));
  }
  public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
    EnumSet<E> all = of(first);
    Collections.addAll(all, rest);
    return all;
  }
  public static <E extends Enum<E>> EnumSet<E> of(E a) { return copyOf(List.of(a)); }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return copyOf(List.of(a, b)); }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return copyOf(List.of(a, b, c)); }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) { return copyOf(List.of(a, b, c, d)); }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
    return copyOf(List.of(a, b, c, d, e));
  }
  public EnumSet<E> clone() { return new EnumSet<>(type, this); }
}
