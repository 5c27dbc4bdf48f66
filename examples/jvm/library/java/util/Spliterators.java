package java.util;

public final class Spliterators {
  public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> source, int characteristics) {
    return action -> {
      if (!source.hasNext()) return false;
      action.accept(source.next());
      return true;
    };
  }
}
