// The work of vm_workloads.cpp, for HotSpot. Java has no roots but its stacks, so a fiber's stack is an array.

import java.lang.ref.WeakReference;

final class VmWorkloads {
  static final class Random {
    long state;

    Random(long seed) {
      state = seed;
    }

    int below(int limit) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 33) % limit);
    }
  }

  static final class Box {
    final long value;

    Box(long value) {
      this.value = value;
    }
  }

  static final class Pair {
    Object first, second;

    Pair(Object first, Object second) {
      this.first = first;
      this.second = second;
    }
  }

  static final class Cell {
    Cell next;
    long value;
  }

  static final class Message {
    long value, unused1, unused2;
  }

  static long makeGarbage(int length) {
    Cell list = null;
    for (int i = 0; i < length; i++) {
      Cell cell = new Cell();
      cell.next = list;
      cell.value = i;
      list = cell;
    }
    return list.value;
  }

  static final class SplayNode {
    SplayNode lower, higher;
    Object cargo;
    long key;

    SplayNode child(boolean isHigher) {
      return isHigher ? higher : lower;
    }

    void setChild(boolean isHigher, SplayNode child) {
      if (isHigher) higher = child;
      else lower = child;
    }
  }

  static SplayNode splayTo(SplayNode top, long key) {
    SplayNode lowRoot = null, lowEnd = null, highRoot = null, highEnd = null;
    while (key != top.key) {
      boolean side = key > top.key;
      SplayNode child = top.child(side);
      if (child == null) break;
      if (side ? key > child.key : key < child.key) {
        top.setChild(side, child.child(!side));
        child.setChild(!side, top);
        top = child;
        if (top.child(side) == null) break;
      }
      if (side) {
        if (lowEnd == null) lowRoot = top;
        else lowEnd.higher = top;
        lowEnd = top;
      } else {
        if (highEnd == null) highRoot = top;
        else highEnd.lower = top;
        highEnd = top;
      }
      top = top.child(side);
    }
    if (lowEnd != null) {
      lowEnd.higher = top.lower;
      top.lower = lowRoot;
    }
    if (highEnd != null) {
      highEnd.lower = top.higher;
      top.higher = highRoot;
    }
    return top;
  }

  static Object newCargo(int depth, long key) {
    if (depth == 0) return new long[] {key, 0, 0, 0};
    Object left = newCargo(depth - 1, key), right = newCargo(depth - 1, key);
    return new Pair(left, right);
  }

  static long splay() {
    Random random = new Random(1);
    SplayNode root = null;
    long sum = 0;
    int size = 0;
    for (int i = 0; i < 700_000; i++) {
      long key = random.below(1 << 30);
      if (root != null) root = splayTo(root, key);
      if (root != null && root.key == key) continue;

      Object cargo = newCargo(2, key);
      SplayNode node = new SplayNode();
      node.cargo = cargo;
      node.key = key;
      if (root != null) {
        boolean side = key > root.key;
        node.setChild(!side, root);
        node.setChild(side, root.child(side));
        root.setChild(side, null);
      }
      root = node;
      if (++size <= 100_000 || root.lower == null) continue;

      SplayNode neighbour = splayTo(root.lower, key);
      sum += ((long[]) ((Pair) ((Pair) neighbour.cargo).first).second)[0];
      root.lower = neighbour.lower;
      size--;
    }
    return sum;
  }

  static final class Entry {
    Entry chain, before, after;
    long[] content;
    long key;

    void unlink() {
      before.after = after;
      after.before = before;
    }
  }

  static int bucketOf(long key) {
    return (int) (key * 0x9e3779b97f4a7c15L >>> 46);
  }

  static void evict(Entry[] table, Entry entry) {
    entry.unlink();
    Entry holder = table[bucketOf(entry.key)];
    if (holder == entry) {
      table[bucketOf(entry.key)] = entry.chain;
    } else {
      while (holder.chain != entry) holder = holder.chain;
      holder.chain = entry.chain;
    }
    entry.chain = entry.before = entry.after = null;
  }

  static long lru() {
    final int capacity = 200_000;
    Entry[] table = new Entry[1 << 18];
    Entry head = new Entry();
    head.before = head.after = head;
    Random random = new Random(2);
    int size = 0;
    long sum = 0;
    for (int i = 0; i < 2_500_000; i++) {
      long key = random.below(4 * capacity);
      Entry entry = table[bucketOf(key)];
      while (entry != null && entry.key != key) entry = entry.chain;
      if (entry != null) {
        sum += entry.content[0];
        entry.unlink();
      } else {
        long[] value = new long[8];
        value[0] = i;
        entry = new Entry();
        entry.key = key;
        entry.content = value;
        entry.chain = table[bucketOf(key)];
        table[bucketOf(key)] = entry;
        if (++size > capacity) evict(table, head.after);
      }
      entry.before = head.before;
      entry.after = head;
      head.before.after = entry;
      head.before = entry;
    }
    return sum;
  }

  static Pair cons(boolean carFirst, long value, Pair rest) {
    Box box = new Box(value);
    return carFirst ? new Pair(box, rest) : new Pair(rest, box);
  }

  static long mappedList(boolean carFirst) {
    Pair list = null;
    for (int i = 0; i < 1_000_000; i++) list = cons(carFirst, i, list);
    long sum = 0;
    for (int round = 0; round < 12; round++) {
      Pair mapped = null;
      for (Pair rest = list; rest != null; rest = (Pair) (carFirst ? rest.second : rest.first)) {
        long value = ((Box) (carFirst ? rest.first : rest.second)).value + 1;
        sum += value;
        mapped = cons(carFirst, value, mapped);
      }
      list = mapped;
    }
    return sum;
  }

  static long messageQueue(boolean unlinks) {
    Workloads.Node lasting = Workloads.buildTree(19);
    Pair head = new Pair(null, null), tail = head;
    long sum = 0;
    for (int i = 0; i < 12_000_000; i++) {
      Message message = new Message();
      message.value = i;
      Pair node = new Pair(message, null);
      tail.second = node;
      tail = node;
      if (i < 1000) continue;
      Pair taken = head;
      head = (Pair) taken.second;
      if (unlinks) taken.second = null;
      sum += ((Message) head.first).value;
    }
    return sum + Workloads.countNodes(lasting);
  }

  static long buffers() {
    long[][] table = new long[128][];
    Random random = new Random(3);
    long sum = 0;
    for (int i = 0; i < 12_000; i++) {
      int place = i < 128 ? i : random.below(128), length = 8192 + random.below(49_152);
      if (table[place] != null) sum += table[place][(int) table[place][0] - 1];
      long[] buffer = new long[length];
      buffer[0] = length;
      buffer[length - 1] = i;
      table[place] = buffer;
    }
    return sum;
  }

  static long weakTable() {
    final int count = 400_000;
    long[][] strong = new long[count][];
    WeakReference<?>[] weak = new WeakReference<?>[count];
    Random random = new Random(4);
    long sum = 0;
    for (int i = 0; i < 4 * count; i++) {
      int place = i < count ? i : random.below(count);
      if (i >= count) sum += ((long[]) weak[place].get())[0];
      strong[place] = new long[] {i, 0, 0, 0};
      weak[place] = new WeakReference<>(strong[place]);
      sum += makeGarbage(20);
    }
    return sum;
  }

  static long fiberStacks() {
    Box[][] fibers = new Box[2000][500];
    for (Box[] fiber : fibers) {
      for (int i = 0; i < 500; i++) fiber[i] = new Box(i);
    }
    long sum = 0;
    for (int i = 0; i < 2_000_000; i++) {
      sum += makeGarbage(20);
      Box[] fiber = fibers[i % 2000];
      sum += fiber[499].value;
      fiber[499] = new Box(i);
    }
    return sum;
  }

  static long run(String workload) {
    switch (workload) {
      case "splay": return splay();
      case "lru": return lru();
      case "list": return mappedList(true);
      case "list-cdr-first": return mappedList(false);
      case "queue": return messageQueue(false);
      case "queue-unlinked": return messageQueue(true);
      case "buffers": return buffers();
      case "weak": return weakTable();
      case "stacks": return fiberStacks();
      default: throw new IllegalArgumentException(workload);
    }
  }
}
