- id: sched-time-limit
  objectives: [3.2]
  stem: >-
    A training run needs 14 hours, and saves a checkpoint every five. It is submitted to Slurm with `--time=12:00:00`,
    on a cluster where nobody else is waiting. What happens?
  choices:
    - wrong: It runs for 14 hours, since nobody needs the nodes
      why: The limit is enforced whether or not there is a queue.
    - wrong: It is refused at once, since it can't finish in time
      why: Slurm knows the limit, and not how long the work will take.
    - wrong: It is paused at 12 hours, and goes on where it stopped
      why: Slurm ends the job and saves nothing for it. Resuming is up to the program.
    - right: It is stopped at 12 hours, with two hours of work lost
      why: The last checkpoint was at ten hours, and a new job has to resume from there.

- id: sched-half-started
  objectives: [3.2]
  stem: >-
    On Kubernetes, two training jobs each have some workers running and the rest pending. Together they hold every
    GPU, and neither makes progress. What would have prevented this?
  choices:
    - right: Gang scheduling
      why: A job gets all its workers or none, so one of the two would have run.
    - wrong: Horizontal autoscaling
      why: More pods would only join those that are pending.
    - wrong: Topology-aware placement
      why: It chooses which nodes, not whether a whole job fits.
    - wrong: Faster restarts of failed pods
      why: No pod has failed.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-none-advertised
  objectives: [3.2]
  stem: >-
    `nvidia-smi` works on the idle nodes of a new Kubernetes cluster, but the nodes list no `nvidia.com/gpu` resource
    and GPU pods stay pending. What is missing?
  choices:
    - wrong: The NVIDIA kernel driver
      why: "`nvidia-smi` works, so the driver is there."
    - right: The NVIDIA device plugin
      why: It advertises GPUs to Kubernetes. The GPU Operator installs it.
    - wrong: The NVIDIA Network Operator
      why: It sets up networking, not GPU resources.
    - wrong: A higher pod priority
      why: Priority cannot supply a resource that no node offers.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-jumped-queue
  objectives: [3.2]
  stem: >-
    A large Slurm job at the head of the queue will get its last nodes in three hours. A one-node job with lower priority
    and a one-hour limit starts ahead of it. Why?
  choices:
    - wrong: Preemption took the node away from the large job
      why: The large job had not started, and has the higher priority.
    - wrong: Fair share always puts smaller jobs before larger ones
      why: Fair share depends on past use, and is already part of priority.
    - wrong: The large job has failed and left the queue
      why: It is simply waiting for resources.
    - right: Backfill saw that it would end in time
      why: It uses idle time without delaying the large job.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-scattered-gpus
  objectives: [3.2]
  stem: >-
    Ten eight-GPU nodes each run two one-GPU pods. A pod that needs eight GPUs stays pending, although 60 are free.
    Which policy would have avoided this?
  choices:
    - wrong: Spreading small pods evenly over all the nodes
      why: That is what caused the fragmentation.
    - right: Packing small pods onto few nodes
      why: Twenty such pods fit on three nodes, leaving seven whole.
    - wrong: Raising the GPU quota of the large pod's team
      why: A quota does not free a whole node.
    - wrong: Gang scheduling of the large pod
      why: It is a single pod, and no node can hold it.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-policy-names
  objectives: [3.2]
  type: matching
  stem: Match each goal to the scheduling policy that serves it.
  pairs:
    - left: No team may hold more than 32 GPUs
      right: Quota
    - left: Last week's heaviest users wait longer this week
      right: Fair share
    - left: An urgent job displaces a running experiment
      right: Preemption
    - left: A job's nodes are close together on the fabric
      right: Topology-aware placement
  explanation: >-
    Quotas limit, fair share adjusts priority by past use, preemption takes resources back, and topology-aware placement
    shortens network paths.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-two-groups
  objectives: [3.2]
  reserved: true
  stem: >-
    One group runs queued, multi-node training from shell scripts. Another runs inference APIs that need rolling updates
    and autoscaling. With no add-ons, which pairing suits them?
  choices:
    - wrong: Kubernetes for the training, Slurm for the APIs
      why: Slurm does not manage services, and plain Kubernetes lacks fair-share queues.
    - wrong: Slurm for the training, DCGM for the APIs
      why: DCGM monitors GPUs and runs no workloads.
    - right: Slurm for the training, Kubernetes for the APIs
      why: Each is used for what it was built to do.
    - wrong: The GPU Operator for the training, Kubernetes for the APIs
      why: The operator prepares nodes and does not queue jobs.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-operator-duties
  objectives: [3.2]
  reserved: true
  stem: >-
    A platform team installs the NVIDIA GPU Operator on its Kubernetes cluster. Which two tasks does that automate?
    Choose two.
  choices:
    - wrong: Queuing training jobs according to each team's fair share of the GPUs
      why: That needs a batch scheduler.
    - right: Deploying the driver and Container Toolkit to GPU nodes
      why: The operator manages both.
    - wrong: Installing the operating system on new servers
      why: That is a cluster manager's work.
    - right: Advertising each node's GPUs as a schedulable resource
      why: It deploys the device plugin.
    - wrong: Dividing a model among the GPUs of a job
      why: The framework does that.
  source: The lesson "Scheduling with Slurm and Kubernetes"

- id: sched-idle-allocations
  objectives: [3.2]
  reserved: true
  stem: >-
    Three teams each have a fixed third of a cluster. One team's GPUs often stand idle while the others queue, but
    each team insists on getting its share when it needs it. What meets both aims?
  choices:
    - right: Guaranteed quotas, with idle GPUs lent to preemptible jobs
      why: Borrowers use spare capacity and give it back on demand.
    - wrong: One first-come, first-served queue, with no quotas for the teams
      why: A team could find its share taken for days.
    - wrong: Fixed quotas as now, with longer time limits for the jobs of each team
      why: Idle GPUs would stay idle.
    - wrong: Permanent top priority for the team with the longest queue
      why: The other teams would lose their guarantee.
  source: The lesson "Scheduling with Slurm and Kubernetes"
