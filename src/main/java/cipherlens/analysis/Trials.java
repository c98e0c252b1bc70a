package cipherlens.analysis;

import cipherlens.analysis.internal.ParallelJobs;
import cipherlens.analysis.internal.RepeatedBlocks;
import cipherlens.analysis.internal.nist.NistTest;
import cipherlens.cipher.Contender;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.cipher.internal.PictureCipher;
import cipherlens.io.Progress;
import cipherlens.own.OwnCipher;
import cipherlens.own.OwnProfile;
import cipherlens.own.internal.OwnProcess;
import cipherlens.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The experiments on one original: each cipher, and ideal noise, under seeded keys. */
final class Trials {
  /**
   * The cipher pictures that a trial compares. An own cipher has no IV to hold or to change: it
   * draws its own randomness for every call or has none, so one of those two is null.
   */
  private record Outputs(
      Picture base,
      Picture otherKey,
      @Nullable Picture otherPixel,
      @Nullable Picture otherPixelAndIv,
      @Nullable Picture wrongKeyDecryption) {}

  private static final int PANEL_SIDE = 96;
  private static final int THUMBNAIL_SIDE = 24;

  private final Examination original;
  private final Picture picture;
  private final byte[] changed;
  private final AnalysisPlan plan;
  private final Progress cancel = ParallelJobs.cancelledWithThisThread();
  private @Nullable Picture wrongDecryption;

  /** The first picture of a run gets the most, and those past the figures only thumbnails. */
  private final int position;

  Trials(Picture picture, AnalysisPlan plan, int position) {
    this.position = position;
    this.picture = picture;
    this.plan = plan;
    original = new Examination(picture, RepeatedBlocks.USUAL_BYTES, plan.seed());
    changed = picture.samples().clone();
    changed[(picture.height() / 2 * picture.width() + picture.width() / 2) * picture.bands()] ^= 1;
  }

  Subject original() {
    Figures figures = original.figures();
    return new Subject(
        "Original",
        Subject.Role.ORIGINAL,
        null,
        null,
        original.alone(),
        position > 0 && position < Analysis.PICTURES_SHOWN
            ? figures.thumbnail(2 * PANEL_SIDE)
            : kept(figures));
  }

  private Figures kept(Figures figures) {
    return position == 0
        ? figures
        : figures.thumbnail(position < Analysis.PICTURES_SHOWN ? PANEL_SIDE : THUMBNAIL_SIDE);
  }

  Subject noise(Progress progress) {
    return repeat(
        "Ideal noise",
        null,
        true,
        progress,
        random -> new Outputs(noise(random), noise(random), noise(random), noise(random), null));
  }

  Subject cipher(Contender contender, Progress progress) {
    PictureCipher cipher = PictureCipher.of(contender, cancel);
    return repeat(
        contender.label(),
        cipher,
        true,
        progress,
        random -> encryptions(cipher, random, true, true));
  }

  Subject own(OwnCipher own, Progress progress) {
    OwnProfile profile = own.requireProfile();
    try (OwnProcess cipher = OwnProcess.start(own)) {
      return repeat(
          cipher.contender().label(),
          cipher,
          profile.roundTripFailures().isEmpty(),
          progress,
          random -> encryptions(cipher, random, profile.deterministic(), !profile.deterministic()));
    }
  }

  /** Without the key, only what the pictures themselves show can be measured. */
  Subject external(String name, List<Picture> pictures) {
    Examination first = new Examination(pictures.get(0), RepeatedBlocks.USUAL_BYTES, plan.seed());
    List<Finding> findings = new ArrayList<>(first.alone());
    findings.addAll(ifAlike(picture, first.picture, original::errorOf));
    findings.addAll(ifAlike(picture, first.picture, original::similarityOf));
    if (pictures.size() > 1) {
      findings.addAll(first.changeTo(pictures.get(1), Statistic.NPCR, Statistic.UACI));
    }
    return new Subject(
        name + " (external)",
        Subject.Role.EXTERNAL,
        null,
        null,
        findings,
        kept(first.figures()),
        null,
        null,
        List.of(),
        List.of(),
        List.of(),
        nist(first.picture));
  }

  private List<NistResult> nist(Picture encrypted) {
    return plan.nist() ? NistTest.ofPicture(encrypted) : List.of();
  }

  /** {@code cipher} is null for noise, and {@code cameBack} is what is known of it beforehand. */
  private Subject repeat(
      String name,
      @Nullable PictureCipher cipher,
      boolean cameBack,
      Progress progress,
      Function<SplittableRandom, Outputs> experiment) {
    Suite suite = cipher == null ? null : cipher.contender().suite();
    int blockBytes = RepeatedBlocks.bytesFor(cipher == null ? null : cipher.contender());
    // Its own keys for each subject, whichever others are in the plan.
    // An own cipher's depend only on their length, so that it gives the same in any language.
    SplittableRandom random =
        new SplittableRandom(
            31 * plan.seed()
                + (suite != null && suite.mode() == Mode.OWN ? suite.keyBits() : name.hashCode()));
    double trialsShare = cipher != null && position < Analysis.PICTURES_SHOWN ? 0.6 : 1;
    wrongDecryption = null;
    progress.advance(0, name);
    Outputs first = experiment.apply(random);
    Examination base = new Examination(first.base, blockBytes, plan.seed());
    List<Finding> findings = new ArrayList<>(measure(base, first));
    // SSIM has no limit, so further keys would add nothing.
    findings.addAll(ifAlike(picture, first.base, original::similarityOf));
    Figures figures =
        suite == null ? base.figures().thumbnail(THUMBNAIL_SIDE) : kept(base.figures());
    Picture wrongKey =
        position == 0 && first.wrongKeyDecryption != null
            ? first.wrongKeyDecryption.shrunkTo(PANEL_SIDE).withoutAlpha()
            : null;
    // Every picture has the same noise, which must not be counted as further sequences.
    List<NistResult> nist =
        nist(
            suite == null && position > 0
                ? noise(new SplittableRandom(plan.seed() - position))
                : first.base);
    for (int trial = 1; trial < plan.trials(); trial++) {
      progress.advance(trialsShare * trial / plan.trials(), name);
      Outputs outputs = experiment.apply(random);
      findings.addAll(
          measure(new Examination(outputs.base, blockBytes, plan.seed() + trial), outputs));
    }
    findings = new ArrayList<>(Finding.pooled(findings));
    if (cipher == null) {
      return new Subject(
          name,
          Subject.Role.NOISE,
          null,
          null,
          findings,
          figures,
          null,
          null,
          List.of(),
          List.of(),
          List.of(),
          nist);
    }
    Robustness robustness =
        new Robustness(cipher, picture, plan.seed(), progress.part(trialsShare, 1));
    List<Damage> damage =
        position < Analysis.PICTURES_SHOWN ? robustness.damage(position == 0) : List.of();
    findings.addAll(position == 0 ? robustness.randomPixels() : List.of());
    return new Subject(
        name,
        Subject.Role.CIPHER,
        cipher.contender(),
        wrongDecryption,
        findings,
        figures,
        cameBack && wrongDecryption == null,
        wrongKey,
        damage,
        position == 0 ? robustness.ofFlat(0) : List.of(),
        position == 0 ? robustness.ofFlat(255) : List.of(),
        nist);
  }

  private List<Finding> measure(Examination base, Outputs outputs) {
    Picture first = base.picture;
    List<Supplier<List<Finding>>> parts =
        List.of(
            base::alone,
            () -> ifAlike(picture, first, original::errorOf),
            () ->
                ifAlike(
                    picture,
                    outputs.wrongKeyDecryption,
                    other ->
                        original
                            .changeOverAllChannelsTo(
                                other, Statistic.WRONG_KEY_NPCR, Statistic.UACI)
                            .subList(0, 1)),
            () ->
                ifAlike(
                    first,
                    outputs.otherKey,
                    other -> base.changeTo(other, Statistic.KEY_NPCR, Statistic.KEY_UACI)),
            () ->
                ifAlike(
                    first,
                    outputs.otherPixel,
                    other -> base.changeTo(other, Statistic.SAME_IV_NPCR, Statistic.SAME_IV_UACI)),
            () ->
                ifAlike(
                    first,
                    outputs.otherPixelAndIv,
                    other ->
                        base.changeTo(other, Statistic.FRESH_IV_NPCR, Statistic.FRESH_IV_UACI)),
            () ->
                ifAlike(
                    first,
                    outputs.otherKey,
                    other -> List.of(base.avalancheTo(other, Statistic.KEY_AVALANCHE))),
            () ->
                ifAlike(
                    first,
                    outputs.otherPixel,
                    other -> List.of(base.avalancheTo(other, Statistic.PLAINTEXT_AVALANCHE))));
    return ParallelJobs.map(parts.size(), part -> parts.get(part).get()).stream()
        .flatMap(List::stream)
        .toList();
  }

  /** Pictures of different shapes cannot be compared sample by sample. Alpha takes no part. */
  private static List<Finding> ifAlike(
      Picture one, @Nullable Picture other, Function<Picture, List<Finding>> comparison) {
    return other != null
            && one.width() == other.width()
            && one.height() == other.height()
            && one.channels() == other.channels()
        ? comparison.apply(other)
        : List.of();
  }

  private Outputs encryptions(
      PictureCipher cipher, SplittableRandom random, boolean sameIv, boolean freshIv) {
    Suite suite = cipher.contender().suite();
    Keying keying = Keying.random(suite, random);
    Keying flipped = keying.withKeyBitFlipped(suite, random.nextInt(suite.keyBits()));
    Keying fresh = new Keying(keying.key(), Keying.random(suite, random).iv());
    Picture other = picture.withSamples(changed);
    PictureCipher.Sealed sealed = cipher.encrypt(picture, keying);
    List<Supplier<Optional<Picture>>> jobs =
        List.of(
            () -> Optional.of(cipher.decrypt(sealed, keying)).filter(back -> !back.sameAs(picture)),
            () -> cipher.tryToDecrypt(sealed, flipped),
            () -> Optional.of(cipher.encrypt(picture, flipped).picture()),
            () ->
                Optional.of(keying)
                    .filter(it -> sameIv)
                    .map(it -> cipher.encrypt(other, it).picture()),
            () ->
                Optional.of(fresh)
                    .filter(it -> freshIv)
                    .map(it -> cipher.encrypt(other, it).picture()));
    // One process takes one call at a time, and its errors should reach the user as they are.
    List<Optional<Picture>> made =
        suite.mode() == Mode.OWN
            ? jobs.stream().map(Supplier::get).toList()
            : ParallelJobs.map(jobs.size(), job -> jobs.get(job).get());
    made.get(0).ifPresent(wrong -> wrongDecryption = Figures.preview(wrong));
    return new Outputs(
        sealed.picture(),
        made.get(2).orElseThrow(),
        made.get(3).orElse(null),
        made.get(4).orElse(null),
        made.get(1).orElse(null));
  }

  private Picture noise(SplittableRandom random) {
    byte[] samples = new byte[changed.length];
    random.nextBytes(samples);
    return picture.withSamples(samples);
  }
}
