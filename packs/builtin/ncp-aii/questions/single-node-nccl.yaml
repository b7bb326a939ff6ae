- id: nccl-zero-busbw
  objectives: [4.3]
  stem: >-
    On a DGX H100, `./build/all_reduce_perf -b 8 -e 8G -f 2` reports a very high algorithm bandwidth, a bus bandwidth of
    0.00 at every size, and no wrong values. Why?
  choices:
    - wrong: Fabric Manager has not set up the NVSwitch chips
      why: CUDA would then have failed to start.
    - wrong: NVLink is disabled, so the data went through host memory
      why: That path is slow, and its bus bandwidth is still above zero.
    - wrong: The test was built without support for MPI
      why: One process can drive all eight GPUs without MPI.
    - right: The test used one GPU, so nothing was exchanged
      why: Without `-g 8` there is one rank, and the factor 2(n − 1) ÷ n is zero.

- id: nccl-p2p-off
  objectives: [4.3]
  stem: >-
    One HGX H100 node reaches 25 GB/s in an eight-GPU all-reduce, where its peers reach over 450. All its NVLinks are
    active, and `nvbandwidth` gives normal results between its GPUs. The NCCL log shows channels `via SHM`. What should
    you look for?
  choices:
    - wrong: A failed NVSwitch chip on the baseboard
      why: Links would be inactive, and `nvbandwidth` would be low.
    - wrong: A missing `nvidia-peermem` module
      why: That module is for GPU-to-adapter transfers.
    - wrong: A compute adapter whose link is down
      why: A single-node test does not use the network.
    - right: A leftover `NCCL_P2P_DISABLE` setting
      why: The links work, and NCCL has been told not to use them.
  source: NCCL User Guide, GPU troubleshooting

- id: nccl-nvswitch-checks
  objectives: [4.3]
  stem: Which two results are evidence that the NVSwitch fabric of an HGX H100 is up? Choose two.
  choices:
    - right: Every GPU reports a fabric state of Completed, with Success
      why: Each has registered with the fabric that Fabric Manager set up.
    - wrong: "`nvidia-smi -L` lists all eight GPUs"
      why: They are found over PCIe, with or without the fabric.
    - wrong: "`ibstat` shows all eight compute ports as Active"
      why: That is the InfiniBand fabric.
    - right: "`nvidia-smi nvlink --status` lists 18 active links for every GPU"
      why: None of the links to the switches is down.

- id: nccl-small-sizes
  objectives: [4.3]
  stem: >-
    An engineer runs `all_reduce_perf -b 8 -e 1M -f 2 -g 8` on a DGX H100, and reports an NVLink fault because the
    average bus bandwidth is 5 GB/s. What is wrong with the test?
  choices:
    - right: The messages are too small to measure bandwidth
      why: Up to 1 MiB, the time is mostly latency. Go up to several GiB.
    - wrong: It should have been read from the algorithm bandwidth
      why: That figure would be lower still.
    - wrong: The sizes should grow by a fixed step instead of doubling
      why: The step only decides which sizes are sampled.
    - wrong: It has to be started with `mpirun` to use NVLink
      why: One process with `-g 8` uses NVLink too.
  source: nccl-tests README

- id: nccl-nvls
  objectives: [4.3]
  reserved: true
  stem: >-
    A healthy HGX H100 reports an all-reduce bus bandwidth of 475 GB/s, although each GPU's NVLinks carry 450 GB/s in
    one direction. What explains this?
  choices:
    - wrong: NCCL adds the bandwidth of the InfiniBand adapters to that of NVLink
      why: A single-node test does not use the adapters.
    - wrong: The test reports gigabits a second, and the links are rated in gigabytes
      why: The test reports gigabytes too.
    - right: The switches do the reduction, so less data moves than the formula assumes
      why: With NVLink SHARP, the computed bus bandwidth can exceed the link rate.
    - wrong: Bus bandwidth counts both directions, so the true ceiling is 900 GB/s
      why: It is defined for comparison with the rate in one direction.
  source: NCCL User Guide, Environment Variables

- id: nccl-subset
  objectives: [4.3]
  reserved: true
  stem: >-
    One node's eight-GPU all-reduce is 20% below its peers. In tests on four GPUs at a time, every set that includes GPU
    6 is slow, and every other set is normal. What should you examine next?
  choices:
    - wrong: The leaf switch port of the adapter next to GPU 6
      why: The network is not used within a node.
    - right: GPU 6's NVLink states, error counters and clocks
      why: The slowdown follows that GPU.
    - wrong: The NCCL version in the test's container
      why: The same library gives normal results on the other sets.
    - wrong: The Fabric Manager version on the node
      why: A mismatch would stop all the GPUs.
  source: NCCL User Guide, Performance and tuning
