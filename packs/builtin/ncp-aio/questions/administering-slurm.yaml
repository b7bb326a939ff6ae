- id: slurm-limit-order
  objectives: [2.2]
  stem: >-
    A user's association has `MaxTRESPerJob=gres/gpu=8`. The user may also submit with a QOS that has
    `MaxTRESPerJob=gres/gpu=32`. The partition has no QOS, there are no other limits, and enforcement is on. What is the
    most GPUs that one job can get under that QOS?
  type: numeric
  value: 32
  tolerance: 0
  explanation: >-
    Slurm takes the first limit that it finds, and not the smallest. A job's QOS comes before the user's association, so
    granting a QOS can raise a limit.

- id: slurm-constrain
  objectives: [2.2]
  stem: A job that asked for one GPU overwrites `CUDA_VISIBLE_DEVICES` and uses all eight on its node. What prevents this?
  choices:
    - wrong: '`AutoDetect=nvml` in the node''s `gres.conf` file'
      why: That discovers GPUs and does not confine jobs.
    - wrong: '`MaxTRESPerUser=gres/gpu=1` on the QOS that the job uses'
      why: That limits what is requested, not what is opened.
    - wrong: '`OverSubscribe=NO` on the partition'
      why: That governs allocation, which the job is ignoring.
    - right: '`ConstrainDevices=yes` with the cgroup task plugin'
      why: The kernel then refuses access to the other device files.

- id: slurm-limit-ignored
  objectives: [2.2]
  stem: '`sacctmgr` shows `GrpTRES=gres/gpu=16` on an account, and `sacct` records its GPU use, yet its jobs hold 40 GPUs.
    No QOS sets a GPU limit. What is the likely cause?'
  choices:
    - wrong: The account's fair-share weight is set to zero
      why: Fair share orders the queue and caps nothing.
    - wrong: The limit counts for each job
      why: Grp limits cover all the account's running jobs together.
    - wrong: The partition has no `MaxTime`
      why: Time limits do not affect a count of GPUs.
    - right: '`AccountingStorageEnforce` does not include `limits`'
      why: Stored limits have no effect until enforcement is on.

- id: slurm-return
  objectives: [2.2]
  stem: >-
    `slurm.conf` has `ReturnToService=1`. Node A was marked DOWN when it stopped responding. An administrator set node B
    DOWN by hand. Both now start `slurmd` and register correctly. Which return to service by themselves?
  choices:
    - wrong: Node B only
      why: A state that an administrator set is kept.
    - right: Node A only
      why: With 1, a node returns only if it was down for not responding.
    - wrong: Both nodes
      why: That is the behavior with 2.
    - wrong: Neither node
      why: That is the behavior with the default of 0.

- id: slurm-reasons
  objectives: [2.2]
  stem: Match each pending reason to what you would look at.
  type: matching
  pairs:
    - left: Priority
      right: The jobs ahead of it, with sprio
    - left: AssocGrpGRES
      right: GPUs in use by the account
    - left: PartitionTimeLimit
      right: The job's requested run time
    - left: ReqNodeNotAvail
      right: Drained, down or reserved nodes
  explanation: The reason says whether the job waits on the queue, on a limit, on its own request or on unavailable hardware.

- id: slurm-completed
  objectives: [2.2]
  reserved: true
  stem: >-
    `sacct` shows a training job as COMPLETED, but no model was written. Its script runs `srun python train.py` and then
    `echo done`. What should you read next?
  choices:
    - wrong: The job's time limit and elapsed time
      why: A job that reaches its limit ends as TIMEOUT.
    - wrong: The reason in `sinfo -R` for its first node
      why: A lost node ends the job as NODE_FAIL.
    - right: The state and exit code of the job's steps
      why: The job takes the status of the script's last command, which hides a failed step.
    - wrong: The account's `GrpTRES` limit on GPUs
      why: That keeps a job pending, and does not end one.

- id: slurm-backfill
  objectives: [2.2]
  reserved: true
  stem: Nodes sit idle while Slurm gathers 32 of them for a large job. Many ten-minute jobs wait too, all submitted with
    the partition's default limit of seven days. What would let them use the gap?
  choices:
    - right: Submitting them with realistic time limits
      why: Backfill starts a job only if its limit shows that it will not delay the large one.
    - wrong: Submitting them with `--exclusive`
      why: That asks for more and leaves the time limit as it was.
    - wrong: Raising the partition's limit to fourteen days
      why: Longer limits make backfill harder.
    - wrong: Changing the scheduler to `sched/builtin` for strict order
      why: That turns backfill off.
