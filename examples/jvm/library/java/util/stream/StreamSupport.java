package java.util.stream;

import java.util.Spliterator;

public final class StreamSupport {
  public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
    Object[] next = {null};
    return new Pipeline<>(() -> source.tryAdvance(e -> next[0] = e) ? next[0] : Pipeline.END);
  }
}
