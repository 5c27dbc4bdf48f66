package java.util.concurrent;

import java.util.Comparator;
import java.util.PriorityQueue;

public class PriorityBlockingQueue<E> extends LinkedBlockingQueue<E> {
  public PriorityBlockingQueue() { this(0, null); }
  public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
    super(new PriorityQueue<>(order), Integer.MAX_VALUE);
  }
}
