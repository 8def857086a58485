package io.hopwarden.reproduce;

import java.util.regex.Pattern;

/** The public files that studies read: what they are called, and where to get them. */
enum Download {
  IRIS(
      "(.*/)?iris\\.(data|csv|arff)(\\.txt)?",
      "iris.data from https://archive.ics.uci.edu/dataset/53/iris"),
  KDD_TRAINING(
      "(.*/)?kddcup\\.data_10_percent([._]corrected)?(\\.csv|\\.txt)?",
      "kddcup.data_10_percent.gz from https://kdd.ics.uci.edu/databases/kddcup99/kddcup99.html"),
  KDD_TEST(
      "(.*/)?corrected(\\.csv|\\.txt)?",
      "corrected.gz from https://kdd.ics.uci.edu/databases/kddcup99/kddcup99.html"),
  CICIDS(
      "(.*cic.?ids.?2017.*|.*pcap_iscx|(.*/)?(mon|tues|wednes|thurs|fri)day(.working[^/]*)?)\\.csv",
      "MachineLearningCSV.zip from https://www.unb.ca/cic/datasets/ids-2017.html"),
  ADFA(
      "(.*/)?attack_data_master",
      "ADFA-LD.zip from https://research.unsw.edu.au/projects/adfa-ids-datasets");

  private final Pattern path;
  private final String source;

  Download(String path, String source) {
    this.path = Pattern.compile(path + "(\\.(gz|xz|zst))?", Pattern.CASE_INSENSITIVE);
    this.source = source;
  }

  boolean isAt(String place) {
    return path.matcher(place.replace('\\', '/')).matches();
  }

  String remedy() {
    return "Get " + source + ", and name its folder with --data.";
  }
}
