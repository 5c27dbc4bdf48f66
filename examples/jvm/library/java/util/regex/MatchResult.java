package java.util.regex;

public interface MatchResult {
  int start(int group);
  int end(int group);
  String group(int group);
  int groupCount();
  default int start() { return start(0); }
  default int end() { return end(0); }
  default String group() { return group(0); }
}
