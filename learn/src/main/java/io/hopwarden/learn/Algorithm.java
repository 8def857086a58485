package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Boosting;
import io.hopwarden.classifier.Kernel;
import io.hopwarden.classifier.Learner;
import io.hopwarden.classifier.Linear;
import io.hopwarden.classifier.Networks;
import io.hopwarden.classifier.Perceptron;
import java.util.Locale;
import java.util.ServiceLoader;

/** The algorithms by name, each with its defaults. */
public enum Algorithm {
  BOOSTED(1, 0.5),
  SVM(1, 0),
  SVM_RBF(10, 0.25),
  SVM_CASCADE(1, 0),
  LOGISTIC(1, 0),
  MLP(1, 0.5),
  AUTOENCODER(1, 0),
  CNN(1, 0.5),
  LSTM(1, 0.5),
  BILSTM(1, 0.5);

  private final double cost;
  private final double balance;

  Algorithm(double cost, double balance) {
    this.cost = cost;
    this.balance = balance;
  }

  public double usualCost() {
    return cost;
  }

  public double usualBalance() {
    return balance;
  }

  /** Fails if the algorithm is not installed. */
  public Learner learner() throws InputException {
    return switch (this) {
      case BOOSTED -> new Boosting();
      case SVM, SVM_CASCADE -> Linear.SVM;
      case SVM_RBF -> new Kernel();
      case LOGISTIC -> Linear.LOGISTIC;
      case MLP -> Perceptron.CLASSIFIER;
      case AUTOENCODER -> Perceptron.AUTOENCODER;
      case CNN -> networks().cnn();
      case LSTM, BILSTM -> networks().lstm(this == BILSTM);
    };
  }

  private Networks networks() throws InputException {
    return ServiceLoader.load(Networks.class)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    this
                        + " needs the neural module; add it once with './hopwarden --with neural' in a checkout"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
