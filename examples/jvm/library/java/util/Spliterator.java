package java.util;

import java.util.function.Consumer;

public interface Spliterator<T> {
  int ORDERED = 16;
  boolean tryAdvance(Consumer<? super T> action);
}
